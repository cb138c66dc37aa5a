"""The manual's links lead somewhere, and the paths that it names exist."""
import re
import unittest

from support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "specs").glob("*.md"))]
FOLDERS = "base|frontend|mono|certs|backend|driver|verifier|tests|specs"


def prose(page):
    return re.sub(r"(?ms)^ *```.*?^ *```", "", page.read_text())


def anchors(page):
    """As GitHub spells those of the headings."""
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """The file and the anchor, which may be empty, of each link within the project."""
    for target in re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", prose(page))):
        if "://" not in target:
            path, _, anchor = target.partition("#")
            yield (page.parent / path).resolve() if path else page, anchor


class Links(unittest.TestCase):
    def test_each_has_its_file_and_heading(self):
        broken = [f"{page.name}: {target.name}#{anchor}" for page in PAGES for target, anchor in links(page)
                  if not target.exists() or (anchor and anchor not in anchors(target))]
        self.assertEqual(broken, [])

    def test_the_readme_lists_every_page(self):
        self.assertEqual(set(PAGES[1:]) - {target for target, _ in links(PAGES[0])}, set())

    def test_paths_exist(self):
        """`base/arena` stands for a source file and its header, and `NAME` for any name."""
        named = re.compile(rf"`((?:{FOLDERS})/[\w./*-]*)`")
        paths = [(page.name, path.replace("NAME", "*")) for page in PAGES for path in named.findall(prose(page))]
        self.assertGreater(len(paths), 50)
        self.assertEqual([(page, path) for page, path in paths if not any(ROOT.glob(path.rstrip("/") + "*"))], [])
