# `emit --package` and externs, from real Go modules.

# generate_and_test MODULE: go generate, gofmt, go vet and go test in a copy of it.
generate_and_test() {
  cp -R "$1/." .
  unset GOGC
  expect 0 env PATH="$build:$PATH" go generate ./...
  expect 0 gofmt -l .
  quiet
  expect 0 go vet ./...
  # The race detector needs cgo, which some builds of Go lack.
  if [ "$(go env CGO_ENABLED)" = 1 ]; then expect 0 go test -race ./...; else expect 0 go test ./...; fi
}

test_a_module_with_generated_packages() {
  generate_and_test "$root/tests/commands/module"
  grep -qE '^// Code generated .* DO NOT EDIT\.$' kit/kit.go
  expect 0 go doc ./kit
  out_has 'func Add(a int64, b int64) int64'
  lacks "$out" Generic
  lacks "$out" Private
  expect 0 "$monocert" certify kit/kit.mc --package kit
  "$monocert" emit kit.cert.yaml | cmp - kit/kit.go
}

test_awkward_signatures_give_go_that_vets() {
  printf 'module awkward\n\ngo 1.19\n' >go.mod
  cat "$root/tests/commands/awkward.mc" - >awkward.mc <<END
pub type Big = Big($(seq -f 'f%g: Int, ' 40 | sed 'p; s/f/t/; s/Int/Text/'));
pub type Many = $(seq -f '| M%g' 300);
pub fn big(x: Big, y: Many): (Big, Many) = (x, y);
pub fn wide($(seq -f 'a%g: Int, ' 40 | sed 'p; s/a/v/; s/Int/Vec(Int)/') u: Unit): Int = a40;
pub fn narrowCallback(g: $(seq 29 | sed 's/.*/Int ->/') Int): Int = g($(seq -s, 29));
pub fn wideCallback(g: $(seq 69 | sed 's/.*/Int ->/') Int): Int = g($(seq -s, 69));
END
  expect 0 "$monocert" emit awkward.mc --package awkward -o awkward.go
  expect 0 gofmt -l .
  quiet
  expect 0 go vet .
}

test_the_example_service() {
  generate_and_test "$root/specs/examples/service"
}

write_module() {
  mkdir -p 'my app/answer' 'my app/tool'
  printf 'module app\n\ngo 1.19\n' >'my app/go.mod'
  printf 'package answer\n\nfunc init() { println("init") }\n\nfunc Get() int { return 1 }\n' >'my app/answer/answer.go'
  echo 'extern fn get(): Int = "app/answer.Get"; pub fn main(): Int = get();' >'my app/tool/main.mc'
}

test_a_change_in_the_go_module_is_seen() {
  write_module
  expect 0 "$monocert" run 'my app/tool/main.mc'
  out_is 1
  sed -i 's/int { return 1/int8 { return 2/' 'my app/answer/answer.go'
  expect 0 "$monocert" run 'my app/tool/main.mc'
  out_is 2
  [ "$(ls 'my app/tool')" = main.mc ]
  files_are 'my app'
}

test_compiling_runs_no_code_of_the_module() {
  write_module
  expect 0 "$monocert" build 'my app/tool/main.mc'
  quiet
}

test_a_package_cannot_import_itself() {
  write_module
  mv 'my app/tool/main.mc' 'my app/answer'
  expect 1 "$monocert" emit 'my app/answer/main.mc' --package answer
  err_has 'error[E_EXTERN]'
  err_has 'cannot import itself'
}

test_only_making_go_needs_go() {
  echo 'extern fn pid(): Int = "os.Getpid"; fn main(): Int = pid();' >main.mc
  for command in check certify audit; do expect 0 env PATH=/absent "$monocert" $command main.mc; done
  expect 2 env PATH=/absent "$monocert" emit main.mc
  err_has 'cannot find `go`'
}

test_a_bundle_with_a_wrong_extern() {
  printf '\nextern fn pid(): Text = "os.Getpid"; fn main(): Text = pid();\n' >main.mc
  expect 0 "$monocert" certify main.mc
  rm main.mc
  expect 1 "$monocert" emit main.cert.yaml -o main.go
  grep -qE '^main.mc:2:[0-9]+: error\[E_EXTERN\]' "$err"
  files_are main.cert.yaml
}

test_standard_externs_are_cached() {
  tool go "echo >>'$PWD/calls'; exec '$(command -v go)' \"\$@\""
  echo 'extern fn upper(t: Text): Text = "strings.ToUpper"; fn main(): Text = upper("a");' >main.mc
  expect 0 env PATH="$tools:$PATH" "$monocert" run main.mc
  rm calls
  expect 0 env PATH="$tools:$PATH" "$monocert" run main.mc
  out_is A
  files_are main.mc
}
