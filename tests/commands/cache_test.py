"""The cache of executables."""
import os
import shutil
import subprocess

from sandbox import GO, MAIN, Sandbox


class Cache(Sandbox):
    def setUp(self):
        super().setUp()
        self.calls = self.count_go_calls()

    def runs(self, output, built, **changes):
        before = self.calls()
        self.assert_prints(output, **changes)
        self.assertEqual(self.calls() > before, built)

    def test_a_second_run_needs_the_verifier_but_no_build(self):
        self.runs(42, built=True)
        self.runs(42, built=False)
        self.assertEqual(self.monocert("run main.mc", status=3, MONOCERT_VERIFIER="/bin/false").stdout, "")
        self.assertEqual(self.cache.stat().st_mode & 0o777, 0o700)
        self.write(MAIN.replace("40", "41"))
        self.runs(43, built=True)

    def test_another_release_behind_the_same_shim_builds_again(self):
        self.tool("go", f"""if [ "$1" = env ]; then {GO} "$@" | sed "s/^go1.*/&$PATCH/"; exit; fi
                            echo >>'{self.outside}/calls'; exec {GO} "$@" """)
        self.runs(42, built=True, PATCH="a")
        self.runs(42, built=False, PATCH="a")
        self.runs(42, built=True, PATCH="b")

    def test_a_damaged_entry_is_rebuilt(self):
        self.runs(42, built=True)
        os.truncate(next(self.cache.glob("*/result")), 1000)
        self.runs(42, built=True)
        key = next(self.cache.glob("*/key"))
        key.write_bytes(key.read_bytes().replace(b"package main", b"package mane"))
        self.runs(42, built=True)
        self.runs(42, built=False)

    def test_a_cache_that_cannot_be_used_is_done_without(self):
        self.runs(42, built=True)
        self.cache.chmod(0o777)
        self.runs(42, built=True)
        self.runs(42, built=True, MONOCERT_CACHE=self.folder / "main.mc/cache")
        self.runs(42, built=True, MONOCERT_CACHE="off")
        self.assert_files("main.mc")

    def test_a_full_or_noexec_cache_is_passed_over(self):
        private_mounts = ["unshare", "--map-root-user", "--mount"]
        if not shutil.which("unshare") or subprocess.run([*private_mounts, "true"], check=False).returncode != 0:
            self.skipTest("this account cannot have mounts of its own")
        self.cache.mkdir()
        for options in "size=64k", "nr_inodes=3", "noexec":
            script = f'mount -t tmpfs -o mode=700,{options} tmpfs "$MONOCERT_CACHE" && monocert run main.mc'
            self.assertEqual(self.command(*private_mounts, "sh", "-c", script).stdout, "42\n")

    def test_the_default_cache_is_the_users(self):
        self.runs(42, built=True, MONOCERT_CACHE=None, XDG_CACHE_HOME=self.folder / "caches")
        self.assertTrue(os.access(next(self.folder.glob("caches/monocert/*/result")), os.X_OK))

    def test_the_cache_is_bounded(self):
        self.shell("""mkdir -m 700 "$MONOCERT_CACHE"; cd "$MONOCERT_CACHE"
                      mkdir monocert-entry-{old,recent} foreign
                      truncate -s 200M monocert-entry-{old,recent}/result
                      touch -d '2 days ago' monocert-entry-old foreign""")
        self.runs(42, built=True)
        kept = [(self.cache / name).exists() for name in ("monocert-entry-old", "monocert-entry-recent", "foreign")]
        self.assertEqual(kept, [False, True, True])
