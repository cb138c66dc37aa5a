"""`--base`, and the composite action's own steps, on a local repository that is checked out as GitHub does it."""
import json
import os
import shutil
import unittest
from pathlib import Path

import yaml
from subjects import GROWN, SIZES, AuditTest
from support import ROOT

ACTION = ROOT / ".github/actions/audit"
PLAIN_GIT = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}


class InRepository(AuditTest):
    def setUp(self):
        super().setUp()
        self.git("init", "--initial-branch=main")
        self.write("/runner\n", ".gitignore")
        self.commit()

    def git(self, *words):
        settings = ["-c", "user.name=test", "-c", "user.email=test@example.test", "-c", "protocol.file.allow=always"]
        return self.expect("git", *settings, *words, env={**os.environ, **PLAIN_GIT}).stdout

    def commit(self, *where):
        self.git(*where, "add", "--all")
        self.git(*where, "commit", "--allow-empty", "--message=change")


class Action(InRepository):
    def propose(self, files):
        """Commits to a branch from main. None removes a file."""
        self.git("switch", "--force-create", "topic", "main")
        for name, contents in files.items():
            (self.folder / name).unlink() if contents is None else self.write(contents, name)
        self.commit()
        self.git("switch", "main")

    def merge_and_audit(self, status=0, **given):
        """Runs the action's shell steps in a shallow clone of the merge. Gives the summary, the results and the log."""
        self.git("merge", "--no-ff", "--message=merge", "topic")
        runner = self.folder / "runner"
        shutil.rmtree(runner, ignore_errors=True)
        self.git("clone", "--depth=2", self.folder.as_uri(), "runner/work")
        action = yaml.safe_load((ACTION / "action.yml").read_text())
        inputs = {name: each.get("default") for name, each in action["inputs"].items()} | given
        values = {f"${{{{ inputs.{name} }}}}": value for name, value in inputs.items()}
        github = {"GITHUB_ACTION_PATH": ACTION, "RUNNER_TEMP": runner, "GITHUB_OUTPUT": runner / "outputs",
                  "GITHUB_STEP_SUMMARY": runner / "summary", "GITHUB_PATH": runner / "path"}
        for step in (step for step in action["runs"]["steps"] if "run" in step):
            env = os.environ | github | {name: values[value] for name, value in step.get("env", {}).items()}
            done = self.expect("env", "--chdir=runner/work", "bash", "-eo", "pipefail", "-c", step["run"], env=env,
                               status=status if step.get("id") == "audit" else 0)
        self.outputs = dict(line.split("=", 1) for line in (runner / "outputs").read_text().splitlines())
        self.assertTrue(Path(self.outputs["folder"], "audit.html").is_file())
        results = json.loads(Path(self.outputs["folder"], "audit.sarif").read_text())["runs"][0]["results"]
        places = [result["locations"][0]["physicalLocation"] for result in results]
        return ((runner / "summary").read_text(),
                [(result["ruleId"], place["artifactLocation"]["uri"], place["region"]["startLine"])
                 for result, place in zip(results, places)], done.stderr)

    def test_a_series_of_pull_requests(self):
        def pull_request(files, program="src/main.mc", status=0):
            self.propose(files)
            return self.merge_and_audit(status, program=program, policy="policy.yaml")

        summary, results, _ = pull_request({"src/main.mc": SIZES, "policy.yaml": "max_new_residues: 1\n"})
        self.assertIn("There is no baseline: `src/main.mc` does not exist at `HEAD^1`", summary)
        self.assertIn("`max_new_residues` was not applied", summary)

        summary, results, log = pull_request({"README": "Words.\n"})
        self.assertEqual(("No change." in summary, results, log), (True, [], ""))
        self.assertLessEqual(len(summary.splitlines()), 15)

        summary, results, log = pull_request({"src/main.mc": GROWN}, status=1)
        self.assertEqual(results, [("max_new_residues", "src/main.mc", 5), ("new_residue", "src/main.mc", 5)])
        self.assertEqual(log.count("error[max_new_residues]"), 1)

        summary, results, log = pull_request({"src/main.mc": "fn main(): Int = oops;\n"}, status=1)
        self.assertEqual((results, log.count("error[E_UNBOUND]")), ([("E_UNBOUND", "src/main.mc", 1)], 1))

        summary, results, log = pull_request({"src/main.mc": GROWN})
        self.assertIn("is refused at `HEAD^1`, with `E_UNBOUND`", summary)
        self.assertEqual((results, log), ([], ""))

        summary, results, _ = pull_request({"src/main.mc": None, "-a b/$(app).mc": GROWN}, program="-a b/$(app).mc")
        self.assertIn("No change.", summary)

    def test_what_others_merged_meanwhile_is_not_charged(self):
        self.write(SIZES)
        self.commit()
        self.propose({"README": "Words.\n"})
        self.write(GROWN)
        self.commit()
        self.assertIn("No change.", self.merge_and_audit(program="main.mc")[0])

    def test_a_library_beside_a_program(self):
        self.write("pub fn one(): Int = 1;\n", "lib/main.mc")
        self.write(SIZES)
        self.commit()
        self.propose({"lib/main.mc": "pub fn one(): Int = 1;\npub fn two(): Int = length([1, 2]);\n"})
        self.assertEqual(self.merge_and_audit(program="lib/main.mc", package="lib")[1],
                         [("new_residue", "lib/main.mc", 2)])
        name = self.outputs["name"]
        self.assertIn("No change.", self.merge_and_audit(program="main.mc")[0])
        self.assertNotEqual(self.outputs["name"], name)
        self.assertNotIn("/", name)
        self.assertIn("--package", self.merge_and_audit(status=1, program="lib/main.mc")[2])

    @unittest.skipUnless(shutil.which("actionlint"), "needs actionlint")
    def test_the_manual_s_workflow(self):
        workflow = "name: Audit" + (ROOT / "specs/ci.md").read_text().split("```yaml\nname: Audit")[1].split("```")[0]
        shutil.copytree(ACTION, self.folder / "tools/monocert/.github/actions/audit")
        self.write(workflow, ".github/workflows/audit.yml")
        self.expect("actionlint")
        self.write(workflow.replace("program:", "programme:"), ".github/workflows/audit.yml")
        self.assertIn('missing input "program"', self.expect("actionlint", status=1).stdout)


class Base(InRepository):
    def test_the_index_and_the_files_stay_as_they_are(self):
        self.write(SIZES, "src/main.mc")
        self.commit()
        self.write(GROWN, "src/main.mc")
        self.git("add", "--all")
        self.write(GROWN + "\n", "src/main.mc")
        report = self.expect("env", "--chdir=src", "monocert", "audit", "main.mc", "--base", "HEAD").stdout
        self.assertIn("main.mc:5 adds 2 residues", report)
        self.assertEqual(self.git("status", "--short"), "MM src/main.mc\n")

    def test_an_import_from_a_submodule(self):
        self.write("pub fn f(x: a): Int = 1;\n", "lib/f.mc")
        self.git("-C", "lib", "init")
        self.commit("-C", "lib")
        self.write('import F from "lib/f.mc";\nfn main(): Int = F.f(1);\n')
        self.commit()
        self.write("pub fn f(x: a): Int = length([x]);\n", "lib/f.mc")
        self.commit("-C", "lib")
        self.assertEqual([cause["place"]["file"] for cause in self.report("--base", "HEAD")["causes"]], ["lib/f.mc"])

    def test_a_base_whose_go_module_is_broken(self):
        self.write("package util\n\nconst Two = 2\n", "util/util.go")
        self.write('import Util from "go:example.test/app/util";\nfn main(): Int = Util.Two;\n')
        self.write("module example.test/app\nnonsense\n", "go.mod")
        self.commit()
        self.write("module example.test/app\n", "go.mod")
        self.assertIn("cannot be compiled at `HEAD`", self.report("--base", "HEAD")["no_baseline"])

    def test_usage_errors(self):
        self.write(SIZES)
        for options, message in [
            (["--base", "nowhere"], "no revision `nowhere`"), (["--base=--help"], "no revision"),
            (["--base", "HEAD", "--baseline", "b"], "only one"),
            (["--format", "json", "--format", "html"], "two formats"),
            (["--format", "json=a", "--format", "html=./a"], "two formats"),
            (["--format", "json=main.mc"], "would overwrite"), (["--format", "json="], "needs a file"),
        ]:
            self.assertIn(message, self.expect("monocert", "audit", "main.mc", *options, status=2).stderr)
        shutil.rmtree(self.folder / ".git")
        env = os.environ | {"GIT_CEILING_DIRECTORIES": str(self.folder.parent)}
        done = self.expect("monocert", "audit", "main.mc", "--base", "HEAD", status=2, env=env)
        self.assertIn("git repository", done.stderr)
