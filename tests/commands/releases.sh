# A bundle that a release wrote must verify and build in every later one. The samples are never regenerated.

test_released_programs_verify_audit_and_run() {
  for release in "$root"/tests/releases/*/; do
    expect 0 "$verifier" "$release/program.cert.yaml"
    expect 0 "$monocert" audit "$release/program.cert.yaml" --format json
    out_has '"swap[Int, Bool]"'
    expect 0 "$monocert" run "$release/program.cert.yaml"
    out_is "$(cat "$release/program.out")"
  done
}

test_released_packages_build() {
  printf 'module shapes\n\ngo 1.19\n' >go.mod
  for release in "$root"/tests/releases/*/; do
    expect 0 "$monocert" emit "$release/package.cert.yaml" -o shapes.go
    grep -q '^func Draw(' shapes.go
    expect 0 go vet .
  done
}

test_released_refutations_verify() {
  for release in "$root"/tests/releases/*/; do
    expect 0 "$verifier" --refutation "$release/refutation.cert.yaml"
    expect 1 "$verifier" "$release/refutation.cert.yaml"
    err_has V_FORM
  done
}
