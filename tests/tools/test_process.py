"""The command as a process of its own: its imports, pipes, signals and encodings."""

import os
import signal
import subprocess
import sys

import pytest

from game.assets import PROJECT
from tests.tools.running import COMMAND, HOP

HEAVY = {"pygame", "aiohttp", "PIL", "pytiled_parser", "asyncio", "multiprocessing"}
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "cwd": PROJECT}


@pytest.mark.parametrize("typed", ["--help", "trace 1-1 --inputs R", "convert 1-1", "share 1-1"])
def test_light_commands_import_nothing_heavy(typed):
    command = [sys.executable, "-X", "importtime", *COMMAND[1:], *typed.split()]
    log = subprocess.run(command, **PIPES, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "game.tools.commands.options" in imported
    assert not imported & {*HEAVY, "game.tools.server", "game.levels.solver"}


def test_a_reader_that_stops_early_gets_no_complaint():
    with subprocess.Popen([*COMMAND, "trace", "1-1", "--inputs", ".*9000"], **PIPES) as process:
        assert process.stdout.readline().startswith(b'{"tick": 1,')
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@pytest.mark.posix
def test_ctrl_c_ends_a_check_and_its_workers_quietly(tmp_path):
    # The flag is out of reach but not walled off, so the search is long.
    rows = ["." * 399 + "F", *["." * 400] * 12, "P" + "..S*" * 99, "#" * 400]
    (tmp_path / "long.toml").write_text("map = '''\n" + "\n".join(rows) + "'''")
    with subprocess.Popen(
        [*COMMAND, "check", "1-1", tmp_path / "long.toml"],
        **PIPES,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert process.stdout.readline().startswith(b"1-1: winnable")
        os.killpg(process.pid, signal.SIGINT)
        # The pipes close only once every worker has gone too.
        assert (process.communicate(timeout=30), process.returncode) == ((b"", b""), 130)


def test_results_are_utf8_whatever_the_console_s_code_page():
    windows = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run([*COMMAND, "convert", "-"], **PIPES, input=HOP.encode(), env=windows)
    assert 'title = "Hop 巢"'.encode() in done.stdout
    done = subprocess.run(
        [*COMMAND, "convert", "-"], **PIPES, input='map="巢"'.encode(), env=windows
    )
    assert (done.returncode, b"Unknown glyph" in done.stderr) == (2, True)
