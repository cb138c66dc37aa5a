# make install, uninstall and dist, the manual pages, completion, and the set-up script.

test_install_from_the_tarball() {
  unset MAKEFLAGS MAKELEVEL CFLAGS BUILD
  expect 0 make -C "$root" dist BUILD="$PWD"
  tar -xzf monocert-*.tar.gz
  source_folder=$(echo monocert-*/)
  expect 0 make -j2 -C "$source_folder" install CFLAGS=-O0 PREFIX=/opt/mc DESTDIR="$PWD/sta ge"
  [ "$(find 'sta ge' ! -type d | wc -l)" = 6 ]
  cp -R 'sta ge/opt/mc' moved
  expect 0 make -C "$source_folder" uninstall PREFIX=/opt/mc DESTDIR="$PWD/sta ge"
  [ -z "$(find 'sta ge' ! -type d)" ]
  rm -r "$source_folder"
  write_main
  expect 0 env PATH="$PWD/moved/bin:$PATH" monocert run main.mc
  out_is 42
  [ -f moved/share/man/man1/monocert.1 ]
  [ -f moved/share/bash-completion/completions/monocert-verify ]
}

test_every_option_is_documented() {
  for command in run build emit check certify audit why explain; do
    for option in $("$monocert" $command --help | grep -oE -- '--[a-z-]+'); do
      grep -qF -- "${option//-/\\-}" "$root/driver/install/monocert.1" || fail "the manual page lacks $option"
      grep -qF -- "$option" "$root/specs/commands.md" || fail "specs/commands.md lacks $option"
    done
  done
  for option in $("$verifier" --help | grep -oE -- '--[a-z-]+'); do
    grep -qF -- "${option//-/\\-}" "$root/driver/install/monocert-verify.1" || fail "the manual page lacks $option"
  done
}

# completes WANTED WORD...
completes() {
  local wanted=$1
  shift
  COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
  _monocert "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
  [ "${COMPREPLY[*]}" = "$wanted" ] || fail "$* completes to: ${COMPREPLY[*]}"
}

test_completion() {
  source "$root/driver/install/completion.bash"
  completes 'check certify' "$monocert" c
  completes '--package --policy' "$monocert" audit main.mc --p
  completes '' "$monocert" run --p
  completes sarif "$monocert" audit --format s
  completes E_POLYREC "$monocert" explain E_POL
  completes --refutation "$verifier" --r
}

test_set_up_installs_only_what_is_missing() {
  tool apt-get 'echo "apt-get $*"'
  tool id 'echo 1000'
  tool sudo 'printf "sudo "; "$@"'
  ln -s "$(command -v env)" "$tools/env"
  expect 0 env PATH="$tools" "$root/tests/setup.sh" env:coreutils
  quiet
  expect 0 env PATH="$tools" "$root/tests/setup.sh" env:coreutils absent:one absent.pc:two
  out_has 'Installing with apt, through sudo: one two'
  out_has 'sudo apt-get install -y -qq --no-install-recommends one two'
  rm "$tools/apt-get"
  expect 2 env PATH="$tools" "$root/tests/setup.sh" absent:one
  err_has 'Debian packages: one'
}
