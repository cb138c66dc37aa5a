# run, build, emit, check and certify, when nothing goes wrong around them.

test_run_hands_everything_on() {
  cat >main.mc <<'END'
fn main(): Unit = { println(show(IO.args())); IO.write(IO.readStdin()); eprintln("aside"); IO.exit(7) };
END
  expect 7 "$monocert" run main.mc -- --help '' 'a b' -- <<<'input'
  out_is $'["--help", "", "a b", "--"]\ninput'
  [ "$(cat "$err")" = aside ]
  files_are main.mc
}

test_build_makes_an_executable_quietly() {
  mkdir source
  write_main source/tool.mc
  expect 0 "$monocert" build source/tool.mc
  quiet
  expect 0 ./tool
  out_is 42
  expect 0 "$monocert" build source/tool.mc -o other
  expect 0 ./other
  out_is 42
  grep -qE '\.z?debug_line' tool
  files_are other source tool
}

test_every_route_gives_the_same_go() {
  write_main
  expect 0 "$monocert" emit main.mc -o certified.go --cert kept.cert.yaml
  quiet
  grep -q '^package main$' certified.go
  expect 0 "$monocert" certify main.mc
  [ "$(wc -l <"$out")" = 1 ]
  out_has 'verified:'
  cmp main.cert.yaml kept.cert.yaml
  "$monocert" emit main.mc | cmp - certified.go
  MONOCERT_VERIFIER=/bin/false "$monocert" emit main.mc --no-certs | cmp - certified.go
  (cd / && "$monocert" emit "$outside/work/main.mc") | cmp - certified.go
  (cd / && "$monocert" certify "$outside/work/main.mc" -o -) | cmp - main.cert.yaml
  rm main.mc
  "$monocert" emit main.cert.yaml | cmp - certified.go
  "$monocert" emit - <main.cert.yaml | cmp - certified.go
  expect 0 "$monocert" run main.cert.yaml
  out_is 42
}

test_check_needs_no_main_and_nothing_else() {
  echo 'fn one(): Int = 1;' >part.mc
  expect 0 env PATH=/absent MONOCERT_VERIFIER=/absent "$monocert" check part.mc
  quiet
  expect 1 "$monocert" emit part.mc
  err_has 'error[E_ENTRY]'
  write_growing
  expect 1 "$monocert" check grow.mc
  err_has 'error[E_POLYREC]'
}

test_check_and_certify_want_source() {
  write_main
  expect 0 env PATH=/absent "$monocert" certify main.mc
  expect 2 "$monocert" check main.cert.yaml
  err_has 'is a bundle'
  expect 2 "$monocert" certify main.cert.yaml -o again.yaml
  files_are main.cert.yaml main.mc
}

test_a_rejection_is_certified() {
  write_growing
  expect 1 "$monocert" certify grow.mc
  err_has 'error[E_POLYREC]'
  out_has 'verified:'
  files_are grow.mc
  expect 1 "$monocert" certify grow.mc --refutation why.yaml
  expect 0 "$verifier" --refutation why.yaml
  expect 1 "$monocert" run why.yaml
  err_has 'error[V_FORM]'
  expect 3 env MONOCERT_VERIFIER=/bin/false "$monocert" certify grow.mc --refutation unverified.yaml
  files_are grow.mc why.yaml
}

test_the_bundle_of_a_package() {
  echo 'pub fn double(n: Int): Int = 2 * n;' >numbers.mc
  expect 0 "$monocert" certify numbers.mc --package numbers
  expect 0 "$monocert" emit numbers.mc --package numbers -o numbers.go
  "$monocert" emit numbers.cert.yaml | cmp - numbers.go
  "$monocert" emit numbers.cert.yaml --package numbers | cmp - numbers.go
  expect 2 "$monocert" emit numbers.cert.yaml --package other
  expect 1 "$monocert" run numbers.cert.yaml
  err_has 'error[E_ENTRY]'
}

test_json_diagnostics() {
  printf 'fn one(): Int = true;\nfn two(): Int = absent;\n' >'a "b".mc'
  expect 1 "$monocert" check 'a "b".mc' --json
  out_is ''
  [ "$(grep -c '^{.*}$' "$err")" = 2 ]
  [ "$(wc -l <"$err")" = 2 ]
  for part in '"E_TYPE"' '"E_UNBOUND"' '"a \"b\".mc"' '"message"' '"line"' '"column"' '"notes"'; do err_has "$part"; done
}

test_timings() {
  write_main
  expect 0 "$monocert" run main.mc --timings
  out_is 42
  for phase in frontend mono certificates verify backend go-build total; do
    grep -qE "^time: $phase +[0-9]+\.[0-9]+ ms$" "$err"
  done
  expect 0 "$monocert" emit main.mc --timings --no-certs
  lacks "$err" verify
}

# Pruning drops unused.mc, so the files of Core are numbered unlike those of the source.
test_the_limit_on_residues_has_a_true_place() {
  mkdir lib
  echo 'pub fn unused(): Int = 0;' >lib/unused.mc
  printf '\n\npub fn same(x: a): a = x; pub fn all(): Unit = { same(1); same(true); same(()); same(1.0); };\n' >lib/many.mc
  echo 'import U from "unused.mc"; import M from "many.mc"; fn main(): Unit = M.all();' >lib/main.mc
  expect 0 "$monocert" emit lib/main.mc --max-residues 100
  expect 1 "$monocert" emit lib/main.mc --max-residues 3
  err_has 'error[E_LIMIT]'
  err_has 'lib/many.mc:3:'
}

test_a_source_that_is_too_large() {
  truncate -s 257M huge.mc
  expect 1 "$monocert" check huge.mc
  err_has 'error[E_LIMIT]'
  err_has '256 MB'
}

test_files_as_windows_saves_them() {
  write_main
  expect 0 "$monocert" emit main.mc -o plain.go --cert main.cert.yaml
  mkdir windows
  for name in main.mc main.cert.yaml; do
    { printf '\357\273\277' && sed 's/$/\r/' $name | head -c -2; } >windows/$name
    "$monocert" emit windows/$name | cmp - plain.go
    iconv -t UTF-16 $name >windows/$name
    expect 1 "$monocert" emit windows/$name
    err_has UTF-16
  done
  { echo '// A comment.' && cat main.mc; } | tr '\n' '\r' >old-mac.mc
  expect 1 "$monocert" check old-mac.mc
  err_has 'CR alone'
}

test_paths_with_spaces_and_accents() {
  folder="$PWD/d é \"x' \$y"
  mkdir "$folder" "$folder/tmp"
  write_main "$folder/mon été.mc"
  expect 0 env MONOCERT_CACHE="$folder/cache" "$monocert" build "$folder/mon été.mc" -o "$folder/a b"
  expect 0 "$folder/a b"
  out_is 42
  expect 0 env MONOCERT_CACHE=off TMPDIR="$folder/tmp" "$monocert" run "$folder/mon été.mc"
  out_is 42
}

on_terminal() {
  script --quiet --return --command "TERM=xterm $1" /dev/null
}

test_colour_is_for_terminals() {
  echo 'fn one(): Int = true;' >bad.mc
  expect 1 on_terminal "'$monocert' check bad.mc"
  out_has $'\033['
  expect 1 on_terminal "NO_COLOR=1 '$monocert' check bad.mc"
  out_has 'error[E_TYPE]'
  lacks "$out" $'\033'
  expect 1 "$monocert" check bad.mc
  lacks "$err" $'\033'
}

test_a_long_build_shows_its_phase_on_a_terminal() {
  write_main
  tool go "sleep 1; exec '$(command -v go)' \"\$@\""
  expect 0 on_terminal "PATH='$tools:$PATH' '$monocert' build main.mc"
  out_has 'monocert: go-build'
  expect 0 env PATH="$tools:$PATH" MONOCERT_CACHE=off "$monocert" build main.mc
  quiet
}
