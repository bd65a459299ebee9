"""The sites of earlier releases, each built by its own code from git's history."""

import io
import os
import subprocess
import sys
import tarfile

from game.assets import PROJECT
from game.tools.bundle import runtime


def build_release(commit):
    """Gives its web folder, at dist/web in its source. A commit never changes, so it is kept."""
    source = runtime.cache() / "releases" / commit[:7]
    finished = source / "finished"
    if not finished.exists():
        archive = subprocess.check_output(["git", "archive", commit], cwd=PROJECT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(source, filter="data")
        command = [sys.executable, "-c", "from game.tools.bundle import build; build()"]
        subprocess.run(
            command, cwd=source, env=os.environ | {"PYTHONPATH": str(source)}, check=True
        )
        finished.touch()
    return source / "dist" / "web"
