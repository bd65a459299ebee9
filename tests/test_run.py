"""run.py, and the rules in conftest.py."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest

import run
from tests import quick


@pytest.fixture
def installs(tmp_path, monkeypatch):
    """What pip is asked for, in a project whose .venv is already made."""
    asked = []
    python = tmp_path / "python"
    python.touch()
    (tmp_path / "pyproject.toml").write_text("first")
    for name, value in {"ROOT": tmp_path, "VENV": tmp_path, "PYTHON": python}.items():
        monkeypatch.setattr(run, name, value)
    monkeypatch.setattr(shutil, "which", lambda name, path=None: name)
    monkeypatch.setattr(subprocess, "call", lambda command, **_: asked.append(command[-1]) or 0)
    return asked


def test_packages_are_installed_only_when_more_is_needed(installs, tmp_path):
    for for_tests in (False, False, True, True, False):
        run.install_project(for_tests)
    assert installs == [".", ".[dev]"]
    (tmp_path / "pyproject.toml").write_text("changed")
    run.install_project(for_tests=False)
    assert installs == [".", ".[dev]", "."]


def test_a_failed_installation_is_tried_again(installs, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(subprocess, "call", lambda *_, **__: 1)
        with pytest.raises(run.SetUpError, match="pip gives the reason"):
            run.install_project(for_tests=False)
    run.install_project(for_tests=False)
    assert installs == ["."]


def test_a_missing_node_gets_advice(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert run.main(["test"]) == 2
    assert "Node.js was not found. Install Node.js 20" in capsys.readouterr().err


def test_an_old_node_gets_advice(monkeypatch):
    monkeypatch.setattr(subprocess, "check_output", lambda *_, **__: "v18.19.0\n")
    with pytest.raises(run.SetUpError, match=r"v18\.19\.0 is too old"):
        run.find_npm()


def test_an_old_python_gets_advice(monkeypatch, capsys):
    monkeypatch.setattr(sys, "version_info", (3, 9, 6))
    assert run.main([]) == 2
    assert "needs Python 3.11 or newer" in capsys.readouterr().err


def test_tests_of_missing_programs_are_left_out_aloud_except_in_ci(monkeypatch, capsys):
    monkeypatch.setattr(
        shutil, "which", lambda name: None if name in ("tiled", "xdotool") else name
    )
    monkeypatch.delenv("CI", raising=False)
    assert run.pytest_selection(run.markers_left_out()) == ["-m", "not tiled and not x11"]
    assert capsys.readouterr().err.count("Leaving out") == 2
    monkeypatch.setenv("CI", "true")
    assert run.pytest_selection(run.markers_left_out()) == []


@pytest.mark.parametrize(
    ("missing", "options", "ending"),
    [
        ("", ["-n0"], "All checks passed. Nothing was left out."),
        ("", ["--quick"], "passed. Not run: the browser tests, the slow tests and cases."),
        ("tiled", [], "The checks that ran passed. Not run: the tiled tests."),
        ("", ["-k", "map"], "Not run: any tests that `-k map` does not select."),
    ],
)
def test_the_last_line_says_what_was_not_run(missing, options, ending, monkeypatch, capsys):
    for step in ("find_npm", "install_project", "install_web_tools", "provide_chromium"):
        monkeypatch.setattr(run, step, lambda *_, **__: "")
    monkeypatch.setattr(os, "environ", {"PATH": ""})
    monkeypatch.setattr(shutil, "which", lambda name: name != missing)
    monkeypatch.setattr(subprocess, "call", lambda *_, **__: 0)
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: subprocess.CompletedProcess([], 0, b""))
    assert run.main(["test", *options]) == 0
    assert capsys.readouterr().err.endswith(f"{ending}\n")


def test_one_failed_check_fails_the_run_without_hiding_the_rest(capfd):
    bad, good = ([sys.executable, "-c", code] for code in ("1/0", "print('ran')"))
    assert run.run_checks({"bad": bad, "good": good}, bad) == ["pytest", "bad"]
    output = capfd.readouterr().err
    assert output.count("ZeroDivisionError") == 2 and output.endswith("== good\nran\n")


def test_a_failure_also_says_what_was_not_run():
    assert run.last_line(["mypy"], ["the x11 tests"]) == "Failed: mypy. Not run: the x11 tests."


SOME_TESTS = """import pytest, time
def test_recorded_as_slow(): pass
@pytest.mark.parametrize("case", range(6))
def test_two_cases_fit(case): pass
def test_new_and_slow():
    until = time.process_time() + 0.2
    while time.process_time() < until: pass
def test_slow_and_failing():
    test_new_and_slow()
    assert False
"""


def test_quick_runs_what_fits_and_learns_what_is_slow_but_never_drops_a_failure(
    tmp_path, monkeypatch
):
    monkeypatch.delenv("PYTEST_ADDOPTS", raising=False)
    shutil.copy(quick.__file__, tmp_path)
    (tmp_path / "test_it.py").write_text(SOME_TESTS)
    (tmp_path / "browser").mkdir()
    (tmp_path / "browser" / "test_page.py").write_text("def test_page(): pass")
    slow = {"test_recorded_as_slow": 9, "test_two_cases_fit": quick.ALLOWANCE / 2}
    recorded = json.dumps({f"test_it.py::{name}": seconds for name, seconds in slow.items()})
    (tmp_path / "slow_tests.json").write_text(recorded)

    def tests_run():
        command = [sys.executable, "-m", "pytest", "-p", "quick", "--quick", "-v"]
        shown = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
        return re.findall(r"::test_(\S+) (?:PASSED|FAILED)", shown)

    first = tests_run()
    assert first == ["two_cases_fit[0]", "two_cases_fit[3]", "new_and_slow", "slow_and_failing"]
    again = tests_run()
    assert "new_and_slow" not in again and "slow_and_failing" in again


@pytest.mark.parametrize(
    "source",
    [
        "def test_it(): pytest.skip()",
        "@pytest.mark.xfail\ndef test_it(): assert False",
        "pytest.importorskip('no_such_module')",
    ],
)
def test_a_skipped_test_fails_the_run(source, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTEST_ADDOPTS", raising=False)
    shutil.copy(run.ROOT / "tests" / "conftest.py", tmp_path)
    (tmp_path / "test_it.py").write_text(f"import pytest\n{source}\ndef test_other(): pass")
    command = [sys.executable, "-m", "pytest"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert result.returncode != 0
    assert "may not be skipped" in result.stdout


def test_the_readme_claims_a_proof_only_for_the_levels_that_have_one():
    limits = (run.ROOT / "README.md").read_text("utf-8").partition("## Limits")[2]
    claim, _, rest = " ".join(limits.split()).partition("are proven winnable")
    assert claim.endswith("Shipped levels and the first year of daily levels ")
    assert "Endless stages" in rest.partition("are not proven")[0]
