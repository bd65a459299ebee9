"""Sets Ledgeling up in .venv, then runs it.

python run.py [COMMAND ...]      any `ledgeling` command; with none, play in the browser
python run.py test [OPTION ...]  lint, type-check and test; the options go to pytest (-n0: one core)
python run.py test --quick       the same in under a minute, without the browser or slow tests
"""

# This file must get as far as its message on an old Python, so it keeps to old syntax.
from __future__ import annotations

import hashlib
import os
import re
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent
WEB = ROOT / "web"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

OLDEST_PYTHON = (3, 11)
OLDEST_NODE = 20
CHROMIUMS = (
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable"),
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
# Pytest marker -> the programs that its tests drive, and the Debian packages that have them.
OPTIONAL_PROGRAMS = {
    "tiled": (["tiled"], "tiled"),
    "firefox": (["firefox-esr"], "firefox-esr"),
    "webkit": (["WebKitWebDriver", "Xvfb"], "webkit2gtk-driver and xvfb"),
    "x11": (["Xvfb", "openbox", "xdotool", "chromium"], "xvfb, openbox, xdotool and chromium"),
}
# A process for each core, and one more, since browser tests often wait for the game's clock.
# Each file of tests stays in one, so that its fixtures are made once.
# Files keep their order, which puts the browser's first: they are the longest.
PROCESSES = min((os.cpu_count() or 1) + 1, 8)
PARALLEL = (f"--numprocesses={PROCESSES}", "--dist=loadfile", "--no-loadscope-reorder")
# A test that hangs is stopped, and its stack is shown.
WATCHDOG = ("-o", "faulthandler_timeout=600", "-o", "faulthandler_exit_on_timeout=true")
PYTEST = ("pytest", "-p", "tests.quick", *PARALLEL, *WATCHDOG)
# Pytest's options that change only how the tests run or report. Any other may leave some out.
WHOLE_SUITE_OPTION = r"-n(\d+|auto)|-[qvsx]+|--(durations|tb|color|junitxml)=.*|--record-slow"


class SetUpError(Exception):
    """Something is missing. The message says what to do about it."""


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)  # standard output is for the game's results


def set_up(command: list[str | Path], failure: str, folder: Path = ROOT) -> None:
    if subprocess.call(command, cwd=folder, stdout=sys.stderr) != 0:
        raise SetUpError(failure)


def fingerprint(file: Path) -> str:
    """Changes with the file, and when the project moves: an installation holds its path."""
    return hashlib.sha256(os.fsencode(file) + file.read_bytes()).hexdigest()


def contains(stamp: Path, text: str) -> bool:
    return stamp.is_file() and stamp.read_text() == text


def check_python() -> None:
    if sys.version_info[:2] < OLDEST_PYTHON:
        raise SetUpError(
            f"Ledgeling needs Python {OLDEST_PYTHON[0]}.{OLDEST_PYTHON[1]} or newer, and this is "
            f"{sys.version.split()[0]}. Install it from https://www.python.org/downloads/"
        )


def install_project(for_tests: bool) -> None:
    wanted = fingerprint(ROOT / "pyproject.toml")
    stamp = VENV / ("tests-installed" if for_tests else "game-installed")
    if PYTHON.exists() and contains(stamp, wanted):
        return
    say("Installing Ledgeling into .venv ...")
    if not (PYTHON.exists() and shutil.which("pip", path=PYTHON.parent)):
        set_up(
            [sys.executable, "-m", "venv", "--clear", VENV],
            "Could not make .venv. On Debian and Ubuntu, install the python3-venv package.",
        )
    pip: list[str | Path] = [PYTHON, "-m", "pip", "--disable-pip-version-check", "--quiet"]
    set_up(
        [*pip, "install", "--editable", ".[dev]" if for_tests else "."],
        "Could not install Ledgeling's Python packages; pip gives the reason above.",
    )
    for done in (stamp, VENV / "game-installed"):
        done.write_text(wanted)


def find_npm() -> str:
    node, npm = shutil.which("node"), shutil.which("npm")
    advice = f"Install Node.js {OLDEST_NODE} or newer, with npm, from https://nodejs.org/"
    if not (node and npm):
        raise SetUpError(f"{'npm' if node else 'Node.js'} was not found. {advice}")
    version = subprocess.check_output([node, "--version"], text=True).strip()
    if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        raise SetUpError(f"Node.js {version} is too old. {advice}")
    return npm


def install_web_tools(npm: str) -> None:
    wanted = fingerprint(WEB / "package-lock.json")
    stamp = WEB / "node_modules" / ".tests-installed"
    if not contains(stamp, wanted):
        say("Installing the JavaScript checkers ...")
        set_up(
            [npm, "ci", "--include=dev", "--no-audit", "--no-fund"],
            "Could not install the packages in web/; npm gives the reason above.",
            WEB,
        )
        stamp.write_text(wanted)


def provide_chromium() -> None:
    """The browser tests use LEDGELING_CHROMIUM, or else Playwright's own download."""
    if os.environ.get("LEDGELING_CHROMIUM"):
        return
    installed = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    if installed:
        os.environ["LEDGELING_CHROMIUM"] = installed
    else:
        set_up(
            [PYTHON, "-m", "playwright", "install", "chromium"],
            "Could not download Chromium. Install Chromium or Google Chrome, or set "
            "LEDGELING_CHROMIUM to the path of one.",
        )


def markers_left_out() -> list[str]:
    """Of the tests that this machine cannot run. In CI, everything runs."""
    if os.environ.get("CI"):
        return []
    left_out = ["posix"] if os.name == "nt" else []
    for marker, (programs, packages) in OPTIONAL_PROGRAMS.items():
        if not all(map(shutil.which, programs)):
            say(f"Leaving out the {marker} tests, which need Debian's {packages}.")
            left_out.append(marker)
    return left_out


def pytest_selection(left_out: list[str]) -> list[str]:
    return ["-m", " and ".join(f"not {marker}" for marker in left_out)] if left_out else []


def tests_not_run(left_out: list[str], options: list[str]) -> list[str]:
    gaps = ["the browser tests", "the slow tests and cases"] if "--quick" in options else []
    gaps += [f"the {marker} tests" for marker in left_out]
    options = [option for option in options if option != "--quick"]
    if not all(re.fullmatch(WHOLE_SUITE_OPTION, option) for option in options):
        gaps.append(f"any tests that `{' '.join(options)}` does not select")
    return gaps


def run_checks(linters: dict[str, list[str | Path]], tests: list[str | Path]) -> list[str]:
    """Gives the names of those that failed. The linters run beside the tests, and report after."""

    def lint(command: list[str | Path]) -> subprocess.CompletedProcess[bytes]:
        return subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)

    with ThreadPoolExecutor(max_workers=1) as beside:
        results = beside.map(lint, linters.values())
        say("\n== pytest")
        failed = [] if subprocess.call(tests, cwd=ROOT) == 0 else ["pytest"]
        for name in linters:
            result = next(results)
            say(f"\n== {name}\n{result.stdout.decode(errors='replace').strip()}")
            if result.returncode != 0:
                failed.append(name)
    return failed


def last_line(failed: list[str], not_run: list[str]) -> str:
    verdict = f"Failed: {', '.join(failed)}." if failed else "The checks that ran passed."
    if not_run:
        return f"{verdict} Not run: {', '.join(not_run)}."
    return f"{verdict if failed else 'All checks passed.'} Nothing was left out."


def check_everything(options: list[str]) -> int:
    npm = find_npm()
    install_project(for_tests=True)
    install_web_tools(npm)
    provide_chromium()
    os.environ["PATH"] = f"{PYTHON.parent}{os.pathsep}{os.environ['PATH']}"
    left_out = markers_left_out()
    failed = run_checks(
        {
            "ruff check": [PYTHON, "-m", "ruff", "check"],
            "ruff format": [PYTHON, "-m", "ruff", "format", "--check"],
            "mypy": [PYTHON, "-m", "mypy"],
            "JavaScript lint": [npm, "--prefix", WEB, "run", "lint"],
            "JavaScript types": [npm, "--prefix", WEB, "run", "typecheck"],
        },
        [PYTHON, "-m", *PYTEST, *pytest_selection(left_out), *options],
    )
    every_option = [*os.environ.get("PYTEST_ADDOPTS", "").split(), *options]
    say(f"\n{last_line(failed, tests_not_run(left_out, every_option))}")
    return 1 if failed else 0


def play(arguments: list[str]) -> int:
    install_project(for_tests=False)
    command = [str(PYTHON.with_stem("ledgeling")), *arguments]
    if os.name != "nt":
        os.execv(command[0], command)  # so that stopping this process stops the game
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is the game's to handle
    return subprocess.call(command)


def main(arguments: list[str]) -> int:
    try:
        check_python()
        return check_everything(arguments[1:]) if arguments[:1] == ["test"] else play(arguments)
    except SetUpError as error:
        say(str(error))
        return 2
    except KeyboardInterrupt:
        return 128 + signal.SIGINT


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
