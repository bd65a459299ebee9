"""Runs the benchmarks: `python -m tests.benchmarks [NAME...]`, by default the quick ones."""

import argparse
import json
import os
import platform
import subprocess
import sys
import time

from game.assets import PROJECT
from game.tools.bundle import programs, runtime
from game.tools.bundle.contents import WEB
from tests.benchmarks import rig

NAMES = sorted(
    path.stem
    for path in rig.HERE.glob("[a-z]*.py")
    if "\ndef main(" in path.read_text(encoding="utf-8")
)
# These take many minutes each, so they run only by name.
LONG = (
    "campaign",
    "daily",
    "daily_ghosts",
    "fastest",
    "generator",
    "memory",
    "newcomer",
    "race_links",
    "sections",
    "solver",
    "solver_rooms",
    "tricks",
)


def install_phaser():
    """Gives the pinned version, once it is there."""
    pinned = json.loads((WEB / "package.json").read_bytes())["devDependencies"]["phaser"]
    found = WEB / "node_modules/phaser/package.json"
    if not found.exists() or json.loads(found.read_bytes())["version"] != pinned:
        programs.run("npm", [programs.find("npm"), "ci", "--no-audit", "--no-fund"], WEB)
    return pinned


def describe_machine(phaser):
    with rig.chromium() as browser:
        chromium = browser.version
    print(f"{platform.platform()}, {os.cpu_count()} cores {platform.processor()}".strip())
    print(f"Python {platform.python_version()}, headless Chromium {chromium}, ", end="")
    print(f"Pyodide {runtime.version()}, Phaser {phaser}")


def main():
    parser = argparse.ArgumentParser("python -m tests.benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(NAMES))
    names = parser.parse_args().names or [name for name in NAMES if name not in LONG]
    if unknown := set(names).difference(NAMES):
        parser.error(f"no benchmark is called {min(unknown)}; there are {', '.join(NAMES)}")
    describe_machine(install_phaser())
    broken = []
    for name in names:  # each in a process of its own, so that none warms or burdens the next
        print(f"\n== {name}", flush=True)
        started = time.perf_counter()
        command = [sys.executable, "-u", "-m", f"tests.benchmarks.{name}"]
        quiet = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        if subprocess.run(command, cwd=PROJECT, env=quiet).returncode:
            broken.append(name)
        print(f"({time.perf_counter() - started:.0f} s)")
    if broken:
        sys.exit(f"These did not finish: {', '.join(broken)}")


if __name__ == "__main__":
    main()
