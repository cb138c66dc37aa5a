# Trouble in the environment: a clear message, the documented status, old outputs whole, no temporary files.

test_a_full_disk() {
  write_main
  expect 2 "$monocert" emit main.mc -o /dev/full
  err_has 'No space left on device'
  expect 2 sh -c '"$0" certify main.mc -o /dev/null >/dev/full' "$monocert"
  err_has 'cannot write to standard output'
  echo old >old
  for command in emit certify build; do
    expect 2 sh -c 'ulimit -f 1; exec "$0" "$1" main.mc -o old' "$monocert" $command
    err_has 'File too large'
  done
  [ "$(cat old)" = old ]
  files_are main.mc old
}

test_a_closed_pipe() {
  write_large
  expect 2 bash -o pipefail -c '"$0" emit large.mc | true' "$monocert"
  err_has 'Broken pipe'
  write_main
  expect 2 sh -c '"$0" emit main.mc >&-' "$monocert"
  err_has 'cannot write to standard output'
}

test_outputs_that_cannot_be_written() {
  write_main
  mkdir folder
  expect 2 "$monocert" emit main.mc -o absent/main.go
  err_has 'cannot write absent/main.go'
  expect 2 "$monocert" emit main.mc -o folder
  err_has 'Is a directory'
  files_are folder main.mc
}

test_outputs_are_replaced_and_links_followed() {
  write_main
  echo old >real.go
  chmod 600 real.go
  ln real.go reader
  ln -s real.go link.go
  expect 0 "$monocert" emit main.mc -o link.go
  [ -L link.go ]
  [ "$(cat reader)" = old ]
  [ "$(stat -c %a real.go)" = 600 ]
  "$monocert" emit main.mc -o /dev/stdout | cmp - real.go
}

test_a_refused_program_leaves_old_outputs() {
  echo 'fn main(): Int = true;' >main.mc
  echo old >old
  for command in emit certify build; do expect 1 "$monocert" $command main.mc -o old; done
  [ "$(cat old)" = old ]
  files_are main.mc old
}

# Starts a build whose `go` has begun to write and will never end.
start_stuck_build() {
  rm -f "$outside/started"
  tool go "touch \"\$GOTMPDIR/part\"; echo \$\$ >'$outside/started'; exec sleep 100"
  env --default-signal PATH="$tools:$PATH" "$monocert" build main.mc -o old &
  for _ in $(seq 1200); do [ -s "$outside/started" ] && return || sleep 0.05; done
  fail 'go was never started'
}

test_a_signal_leaves_nothing_behind() {
  write_main
  echo old >old
  for cache in "$MONOCERT_CACHE" off; do
    for signal in 1 2 15; do
      MONOCERT_CACHE=$cache start_stuck_build
      kill -$signal $!
      expect $((128 + signal)) wait $!
      expect 1 kill -0 "$(cat "$outside/started")"
      files_are main.mc old
    done
  done
  [ "$(cat old)" = old ]
}

test_what_sigkill_leaves_is_swept_later() {
  write_main
  echo old >old
  start_stuck_build
  kill -KILL $! "$(cat "$outside/started")"
  expect 137 wait $!
  [ "$(cat old)" = old ]
  touch -d '2 hours ago' "$MONOCERT_CACHE"/monocert-work-*
  expect 0 "$monocert" run main.mc
  files_are main.mc old
}

test_builds_at_once() {
  write_main
  builds=()
  for _ in 1 2 3; do
    "$monocert" build main.mc -o same --cert same.yaml &
    builds+=($!)
  done
  for build_id in "${builds[@]}"; do wait "$build_id"; done
  expect 0 ./same
  out_is 42
  expect 0 "$verifier" same.yaml
  files_are main.mc same same.yaml
}

test_a_missing_or_failing_go() {
  write_main
  echo old >old
  expect 2 env PATH=/absent "$monocert" build main.mc -o old
  err_has 'cannot find `go`'
  expect 0 env PATH=/absent "$monocert" emit main.mc
  tool go 'echo "go: cannot find GOROOT directory" >&2; exit 2'
  expect 2 env PATH="$tools:$PATH" "$monocert" build main.mc -o old
  err_has 'cannot find GOROOT'
  tool go 'printf "# command-line-arguments\nmain.mc:1: undefined: x\n" >&2; exit 1'
  expect 3 env PATH="$tools:$PATH" "$monocert" run main.mc
  err_has 'undefined: x'
  tool go 'printf "# command-line-arguments\nlink: no space left on device\n" >&2; exit 1'
  expect 2 env PATH="$tools:$PATH" "$monocert" run main.mc
  tool go 'exit 0'
  expect 2 env PATH="$tools:$PATH" "$monocert" build main.mc -o old
  err_has 'made no executable'
  [ "$(cat old)" = old ]
  files_are main.mc old
}

test_the_users_go_settings_do_not_interfere() {
  write_main
  echo 'nonsense' | tee go.mod go.work >"$TMPDIR/go.work"
  expect 0 env MONOCERT_CACHE=off GOFLAGS='-mod=vendor -nonsense' GO111MODULE=off GOOS=windows GOARCH=arm \
    GOTOOLCHAIN=go1.99.0 "$monocert" run main.mc
  out_is 42
}

test_an_account_without_a_home() {
  write_main
  tool go 'echo "$GOCACHE" >&2; exit 9'
  expect 2 env -u GOCACHE -u HOME -u XDG_CACHE_HOME -u MONOCERT_CACHE PATH="$tools:$PATH" "$monocert" run main.mc
  err_has "$TMPDIR/monocert-work-"
  files_are main.mc
}
