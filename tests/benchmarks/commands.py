"""How quickly the light commands finish, beside a Python that does nothing."""

import os
import statistics
import subprocess
import sys
import tempfile
import time

from game.assets import PROJECT
from tests.tools.running import COMMAND

ROUNDS = 15
BARE = "bare Python"
TYPED = ("--help", "trace 1-1 --inputs R*60", "convert 1-1", "share 1-1")


def milliseconds(command, environment):
    started = time.perf_counter()
    subprocess.run(command, cwd=PROJECT, env=environment, stdout=subprocess.DEVNULL, check=True)
    return (time.perf_counter() - started) * 1000


def main():
    commands = {BARE: [sys.executable, "-c", ""]}
    commands |= {f"ledgeling {typed}": [*COMMAND, *typed.split()] for typed in TYPED}
    with tempfile.TemporaryDirectory() as cache:
        # An installed package has its bytecode, so an extra first round writes it.
        environment = os.environ | {"PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}
        # Each round runs them all, so that a busy moment slows each alike.
        _, *rounds = (
            {name: milliseconds(command, environment) for name, command in commands.items()}
            for _ in range(1 + ROUNDS)
        )
    medians = {name: statistics.median(times[name] for times in rounds) for name in commands}
    for name, median in medians.items():
        print(f"{name:34} {median:5.0f} ms  {median / medians[BARE]:4.1f}x")


if __name__ == "__main__":
    main()
