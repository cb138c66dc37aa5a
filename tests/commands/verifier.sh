# The driver fails closed: without the verifier's yes, no Go is written.

# refused_by STATUS VERIFIER INPUT
refused_by() {
  echo old >old.go
  for command in 'emit -o old.go --cert new.yaml' emit 'build -o new' run; do
    expect "$1" env MONOCERT_VERIFIER="$2" "$monocert" $command "$3"
    out_is ''
  done
  [ "$(cat old.go)" = old ]
  [ ! -e new ]
  [ ! -e new.yaml ]
}

test_a_missing_verifier() {
  write_main
  refused_by 2 /absent/verifier main.mc
  err_has 'cannot start the verifier /absent/verifier'
  cp "$monocert" "$tools/monocert"
  expect 2 env PATH="$build:$PATH" "$tools/monocert" emit main.mc
  err_has "$tools/monocert-verify"
  ln -sf "$monocert" "$tools/monocert"
  expect 0 "$tools/monocert" emit main.mc
}

test_verifiers_that_do_not_say_yes() {
  write_main
  tool late 'echo verified: all; exit 1'
  tool dying 'echo verified: all; kill -KILL $$'
  tool vague 'echo not verified: all; echo verified: all >&2'
  for program in /bin/false /bin/true "$tools/late" "$tools/dying" "$tools/vague"; do
    refused_by 3 "$program" main.mc
    err_has 'the verifier did not accept'
  done
  expect 3 env MONOCERT_VERIFIER=/bin/false "$monocert" certify main.mc
  files_are main.mc old.go
}

test_a_bundle_is_always_verified() {
  write_main
  expect 0 "$monocert" certify main.mc
  refused_by 1 /bin/false main.cert.yaml
  refused_by 2 /bin/true main.cert.yaml
  expect 1 env MONOCERT_VERIFIER=/bin/false "$monocert" emit main.cert.yaml --no-certs
  out_is ''
}

test_a_damaged_bundle() {
  write_main
  expect 0 "$monocert" certify main.mc
  head -n -2 main.cert.yaml >cut.cert.yaml
  : >empty.cert.yaml
  for name in empty cut; do
    refused_by 1 "$verifier" $name.cert.yaml
    grep -qE "^$name.cert.yaml:[0-9]+:1: error\[V_FORM\]" "$err"
  done
  expect 1 "$monocert" emit cut.cert.yaml --json
  err_has '"V_FORM"'
}

test_the_verifier_gets_the_very_bytes() {
  write_main
  tool spy "echo \"\$*\" >words; tee seen.yaml | '$verifier' \"\$@\""
  expect 0 env MONOCERT_VERIFIER="$tools/spy" "$monocert" emit main.mc --cert kept.yaml
  [ "$(cat words)" = - ]
  cmp seen.yaml kept.yaml
}

test_no_verifier_can_block_the_driver() {
  write_large
  expect 3 timeout 120 env MONOCERT_VERIFIER=/bin/false "$monocert" emit large.mc
  tool talker "yes | head -c 3000000; yes | head -c 3000000 >&2; exec '$verifier' \"\$@\""
  expect 0 timeout 120 env MONOCERT_VERIFIER="$tools/talker" "$monocert" certify large.mc
  [ "$(wc -c <large.cert.yaml)" -gt 1500000 ]
}

test_an_ignored_sigchld_does_not_hide_the_verdict() {
  write_main
  expect 0 env --ignore-signal=CHLD "$monocert" certify main.mc
}
