"""`solve` and `check`."""

import io
import re
from contextlib import redirect_stderr
from functools import partial

import pytest

from game.levels import reference, solver
from game.levels.files.level_file import parse_level
from game.levels.links.link import encode
from game.levels.packs.campaign import StoredRuns, campaign
from game.levels.reference import LevelRef
from game.levels.runs.script import parse_script
from game.sim.run import Run
from game.tools.commands import check, progress, proof
from tests.tools.running import HOP, WALLED, ledgeling, output, refusal


def test_the_solver_s_script_wins_when_traced():
    script = output("solve", "-", piped=HOP)
    assert output("trace", "-", "--inputs", script, piped=HOP).endswith('"won"}\n')


def test_solve_fastest_improves_on_a_stored_run_or_else_on_the_solver_s():
    level, slow = parse_level(HOP), parse_script(".*60 R*20 RJ*30 R*200")
    link = encode(LevelRef(level, run=Run(slow)))
    plain = len(parse_script(output("solve", "-", piped=HOP)))
    for source in (link, "-"):
        status, out, err = ledgeling("solve", source, "--fastest", piped=HOP)
        assert status == 0 and len(parse_script(out)) <= plain
        assert output("trace", "-", "--inputs", out, piped=HOP).endswith('"won"}\n')
        after, before = map(float, re.findall(r"([\d.]+) s", err))
        assert (before - after > 1) == (source == link)


def test_solve_fastest_fails_as_solve_does_if_there_is_no_way():
    assert ledgeling("solve", "-", "--fastest", piped=WALLED) == ledgeling(
        "solve", "-", piped=WALLED
    )


def test_solve_prints_nothing_but_how_far_one_gets_if_there_is_no_way():
    status, out, err = ledgeling("solve", "-", piped=WALLED)
    assert (status, out) == (1, "")
    assert "no way, as walls, locks or gates shut the goal off" in err
    assert "column 3 of 7, row 2 of 3" in err


def test_giving_up_is_told_apart_from_there_being_no_way(monkeypatch):
    monkeypatch.setattr(solver, "search", partial(solver.search, limit=10))
    status, out, _ = ledgeling("check", "-", piped=HOP)
    assert status == 1
    assert "gave up at the limit; the player gets as far as column" in out


def test_check_proves_the_whole_campaign_by_default():
    lines = output("check").splitlines()
    assert [line.partition(": winnable")[0] for line in lines] == [
        it.name for it in campaign().levels
    ]


def test_check_gives_a_line_each_in_order_and_fails_if_one_does(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in ("a", WALLED), ("b", HOP):
        (tmp_path / name).write_text(text, "utf-8")
    status, out, _ = ledgeling("check", "a", "1-1", "b")
    assert status == 1
    assert [line[:11] for line in out.splitlines()] == ["a: no way, ", "1-1: winnab", "b: winnable"]
    assert "missing" in refusal("check", "b", "missing")


def test_check_points_out_a_trap_under_a_level_that_it_passes():
    well = "\n".join(["P....F", *["II..II"] * 8, "######"])
    verdict, trap = output("check", "-", piped=f"map = '''\n{well}\n'''").splitlines()
    assert verdict.startswith("-: winnable")
    assert re.match(
        r"  possible trap at column [34], row 9: .* no way was found to win or die", trap
    )


def test_check_points_out_a_checkpoint_whose_return_cannot_win():
    level = "goal = 'gems'\nmap = '''\n#########\n*P}.C...F\n######^##\n'''"
    _, trap = output("check", "-", piped=level).splitlines()
    assert trap.endswith(
        "column 5, row 2: no way was found to win after a return to this checkpoint"
    )


def test_a_link_is_checked_by_its_own_run():
    line = output("check", output("share", "-", piped=HOP))
    assert line.startswith("Hop 巢: winnable") and "(stored run)" in line


@pytest.mark.parametrize(
    ("run", "told"),
    [(Run(b"\1"), "does not win"), (Run(parse_script("RI*99")), "only when invincible")],
)
def test_a_link_s_run_that_is_no_fair_win_proves_nothing(run, told):
    level = parse_level('map = "######\\nP.^^.F\\n######"')
    status, out, err = ledgeling("check", encode(LevelRef(level, run=run)))
    assert (status, "no win found, though there may be one" in out, told in err) == (1, True, True)


@pytest.mark.parametrize(
    ("win", "berry", "fault"),
    [
        ("R*6", "R*6", '"win" run does not win'),
        (".*2 R*300", "R*6", '"win" run holds buttons for under 6 ticks'),
        ("R*10 L*90 R*300", "R*6", '"win" run dies on the way'),
        ("R*300", "R*300", '"berry" run misses the berry'),
    ],
)
def test_a_faulty_stored_run_fails_its_campaign_level(monkeypatch, win, berry, fault):
    runs = StoredRuns(parse_script(win), parse_script(berry))
    level = parse_level('map = "@....\\n.....\\n^PC.F\\n#####"')
    monkeypatch.setattr(reference, "campaign_level", lambda _: level)
    monkeypatch.setattr(reference, "stored_win", lambda _: Run(runs.win))
    monkeypatch.setattr(check, "stored_runs", lambda _: runs)
    assert ledgeling("check", "1-1")[:2] == (1, f"1-1: failed: the stored {fault}\n")


@pytest.mark.parametrize("is_a_terminal", [True, False])
def test_progress_shows_only_on_a_terminal_and_is_wiped(monkeypatch, is_a_terminal):
    monkeypatch.setattr(progress, "REDRAW_SECONDS", 0)
    err = io.StringIO()
    err.isatty = lambda: is_a_terminal
    with redirect_stderr(err):
        proof.search(parse_level(HOP))
    assert ("Solving: column" in err.getvalue()) == is_a_terminal
    assert err.getvalue().rpartition("\r")[2] == ""
