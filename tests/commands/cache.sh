# The cache of executables.

count_go_calls() {
  tool go "echo >>'$outside/calls'; exec '$(command -v go)' \"\$@\""
  PATH=$tools:$PATH
}

# runs OUTPUT CALLS: main.mc prints that, and `go` has now been called so often.
runs() {
  expect 0 "$monocert" run main.mc
  out_is "$1"
  [ "$(wc -l <"$outside/calls")" = "$2" ] || fail "go was called $(wc -l <"$outside/calls") times, not $2"
}

test_a_second_run_needs_the_verifier_but_no_build() {
  count_go_calls
  write_main
  runs 42 1
  runs 42 1
  expect 3 env MONOCERT_VERIFIER=/bin/false "$monocert" run main.mc
  out_is ''
  [ "$(stat -c %a "$MONOCERT_CACHE")" = 700 ]
  sed -i 's/40/41/' main.mc
  runs 43 2
  echo '# another release' >>"$tools/go"
  runs 43 3
}

test_a_damaged_entry_is_rebuilt() {
  count_go_calls
  write_main
  runs 42 1
  truncate -s 1000 "$MONOCERT_CACHE"/*/result
  runs 42 2
  sed -i 's/package main/package mane/' "$MONOCERT_CACHE"/*/key
  runs 42 3
  runs 42 3
}

test_a_cache_that_cannot_be_used_is_done_without() {
  count_go_calls
  write_main
  runs 42 1
  chmod 777 "$MONOCERT_CACHE"
  runs 42 2
  MONOCERT_CACHE=$PWD/main.mc/cache runs 42 3
  MONOCERT_CACHE=off runs 42 4
  files_are main.mc
}

test_the_default_cache_is_the_users() {
  write_main
  expect 0 env -u MONOCERT_CACHE XDG_CACHE_HOME="$PWD/caches" "$monocert" run main.mc
  [ -x caches/monocert/*/result ]
}

test_the_cache_is_bounded() {
  write_main
  mkdir -m 700 "$MONOCERT_CACHE"
  cd "$MONOCERT_CACHE"
  mkdir monocert-entry-{old,recent} foreign
  truncate -s 200M monocert-entry-{old,recent}/result
  touch -d '2 days ago' monocert-entry-old foreign
  expect 0 "$monocert" run "$outside/work/main.mc"
  [ ! -e monocert-entry-old ]
  [ -e monocert-entry-recent ]
  [ -e foreign ]
}
