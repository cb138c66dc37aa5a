import os
import subprocess
import tempfile
from pathlib import Path


def monocert(command, source, *options):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "main.mc").write_text(source)
        return subprocess.run([os.environ["MONOCERT"], command, "main.mc", *options], cwd=folder, capture_output=True,
                              text=True, timeout=300, check=False)
