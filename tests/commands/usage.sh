# The command line itself.

test_help_and_version() {
  expect 0 "$monocert" --help
  for command in run build emit check certify audit why explain; do out_has "  $command "; done
  for command in run build emit check certify audit why explain; do
    expect 0 "$monocert" "$command" --help
    out_has "Usage: monocert $command"
  done
  expect 0 "$monocert" help emit
  out_has --package
  lacks "$out" --policy
  expect 0 "$verifier" --help
  out_has --refutation
  expect 0 "$monocert" --version
  version=$(cut -d' ' -f2 "$out")
  [[ $version =~ ^[0-9]+\.[0-9]+\.[0-9]+$ ]]
  expect 0 "$verifier" --version
  out_has "$version"
}

test_wrong_usage() {
  write_main
  while IFS='|' read -r words message; do
    expect 2 "$monocert" $words
    err_has "$message"
    out_is ''
  done <<'END'
|no command
compile main.mc|unknown command `compile`
main.mc|try `monocert run main.mc`
run|too few arguments
why main.mc|too few arguments
run main.mc extra|unexpected argument `extra`
emit main.mc -- extra|unexpected argument `extra`
run main.mc --fast|unknown option `--fast`
run main.mc --package p|`run` has no option `--package`
certify main.mc --no-certs|`certify` has no option `--no-certs`
check main.mc -o x|`check` has no option `--output`
emit main.mc -o|`-o` needs a value
emit main.mc --cert --json|`--cert` needs a value
emit main.mc -o a -o b|given twice
emit main.mc --json=yes|takes no value
emit main.mc --cert c --no-certs|give only one
emit main.mc --cert same -o ./same|would both be written
emit main.mc --cert -|would both be written
emit main.mc --max-residues 0|positive whole number
emit main.mc --max-residues -1|positive whole number
emit main.mc --max-residues 1e3|positive whole number
emit main.mc --package Big|is no package name
emit main.mc --package a-b|is no package name
emit main.mc --package func|does not allow
emit main.mc --package main|does not allow
audit main.mc --format xml|unknown format `xml`
check absent.mc|cannot read absent.mc: No such file
check .|cannot read .: Is a directory
END
  files_are main.mc
}

test_options_stand_anywhere() {
  write_main
  expect 0 "$monocert" emit main.mc -o after.go
  expect 0 "$monocert" emit -o before.go main.mc
  expect 0 "$monocert" --output=first.go emit main.mc
  cp main.mc ./-dash.mc
  expect 0 "$monocert" check -- -dash.mc
  cmp after.go before.go
  cmp after.go first.go
}

test_an_output_never_overwrites_an_input() {
  echo 'pub fn one(): Int = 1;' >one.mc
  echo 'import One from "one.mc"; fn main(): Int = One.one();' >main.mc
  cp main.mc bare
  ln -s main.mc link.mc
  before=$(cat main.mc one.mc bare)
  for words in 'emit main.mc -o main.mc' 'emit main.mc -o link.mc' 'certify main.mc -o ../work/main.mc' 'build bare' \
    'run main.mc --cert main.mc' 'emit main.mc -o one.mc' 'certify main.mc --refutation main.mc' \
    'audit main.mc --policy bare -o bare'; do
    expect 2 "$monocert" $words
    err_has 'would overwrite the input'
  done
  [ "$before" = "$(cat main.mc one.mc bare)" ]
}
