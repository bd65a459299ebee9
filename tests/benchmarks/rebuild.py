"""Whether a second `ledgeling`, with nothing changed, builds again."""

import subprocess
import time
from itertools import pairwise

from game.assets import PROJECT
from game.tools.bundle import runtime
from game.tools.bundle.output import WEB
from tests.benchmarks import rig
from tests.tools.running import COMMAND

LATER_STARTS = 5
BUILT = runtime.cache() / "build"


def start():
    """Seconds until it prints its address, and when each file of its build was written."""
    started = time.perf_counter()
    command = [*COMMAND, "play", "--no-open", "--port", "0"]
    with subprocess.Popen(
        command, cwd=PROJECT, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        address = server.stdout.readline()
        seconds = time.perf_counter() - started
        server.terminate()
    assert address.startswith("http"), "`ledgeling` did not start"
    return seconds, {path: path.stat().st_mtime_ns for path in BUILT.rglob("*")}


def main():
    (BUILT / WEB / "icon.png").unlink(missing_ok=True)  # so that the first start does build
    first, files = start()
    later = [start() for _ in range(LATER_STARTS)]
    print(f"Seconds to the address: {first:.2f} with a build, then", end="")
    print(rig.spread([seconds for seconds, _ in later]))
    rebuilds = sum(a != b for a, b in pairwise([files, *(after for _, after in later)]))
    rig.verdict(f"{rebuilds} of {LATER_STARTS} later starts rebuilt, target none", not rebuilds)


if __name__ == "__main__":
    main()
