"""Running the programs that a build needs: Node, npm and pygbag."""

import shutil
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

from game.strings import InputError
from game.tools.messages import ProgramError

OLDEST_NODE = 20
TIME_LIMIT = 600  # seconds
LINES_SHOWN = 12


def run(
    name: str, command: Sequence[str | Path], folder: Path, env: Mapping[str, str] | None = None
) -> str:
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            env=env,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=TIME_LIMIT,
        )
    except subprocess.TimeoutExpired:
        raise InputError("bundle.too_slow", program=name, seconds=TIME_LIMIT) from None
    if done.returncode:
        output = (done.stderr or done.stdout).strip().splitlines()[-LINES_SHOWN:]
        raise ProgramError("bundle.failed", program=name, output="\n".join(output))
    return done.stdout


def find(name: str) -> str:
    """The path of `node` or `npm`."""
    path = shutil.which(name)
    if path is None:
        raise InputError("bundle.no_node", program=name, oldest=OLDEST_NODE)
    return path


def node() -> str:
    version = run("Node", [find("node"), "--version"], Path()).strip()
    if int(version.removeprefix("v").partition(".")[0]) < OLDEST_NODE:
        raise InputError("bundle.old_node", version=version, oldest=OLDEST_NODE)
    return find("node")
