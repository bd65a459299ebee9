"""The recorder and the mutation check, on small samples. Their full runs take minutes."""

import json
from hashlib import sha256

import pytest

from game.levels.links.link import decode
from game.sim.revisions import NEWEST
from game.store.backup import read_backup
from tests.corpus import record
from tests.corpus.exemptions import listed_reasons, rule_for
from tests.corpus.mutants import find_values
from tests.corpus.mutate import find_witness, noticed_step
from tests.corpus.recording import own_game, runs
from tests.corpus.recordings import (
    first_difference,
    open_link,
    own_game_runs,
    read_lines,
    recorded_runs,
)

RUNS = {recorded["name"]: recorded for recorded in recorded_runs("version-1")}


def test_a_new_folder_holds_new_wins_under_the_newest_revision_and_is_pinned(tmp_path, monkeypatch):
    monkeypatch.setattr(record, "shipped_levels", lambda: [])
    monkeypatch.setattr(record, "GENERATED", [])
    monkeypatch.setattr(runs, "SEEDS", {"bees": (0,)})
    monkeypatch.setattr(runs, "DRAWN", {})
    monkeypatch.setattr(own_game, "SEEDS", {"": 0, "dash": 1})
    folder, changed = tmp_path / "version-9", "a checkpoint lights through a floor"
    assert record.record(folder, [RUNS["ice, modern"], RUNS[changed]]) == []
    record.pin(folder)

    files = sorted(folder.glob("runs/*.jsonl"))
    new = [json.loads(line) for file in files for line in file.read_text().splitlines()]
    assert [recorded["name"] for recorded in new] == [changed, "bees 0"]  # ice keeps its path
    for recorded in new:
        assert decode(recorded["link"]).run.revision == recorded["revision"] == NEWEST
        assert first_difference(*open_link(recorded["link"]), recorded["checksums"]) is None
    assert new[0]["deaths"] == 0  # its old buttons no longer win, so the solver's stand in
    expected = json.loads((folder / "expected.json").read_bytes())
    assert read_backup((folder / "code.txt").read_text()).settings == expected["settings"]
    digest = sha256((folder / "code.txt").read_bytes()).hexdigest()
    assert f"{digest}  version-9/code.txt\n" in (tmp_path / "SHA256SUMS").read_text()


def test_the_recorder_never_replaces_a_release():
    assert "recorded already" in record.main(["version-1"])


def test_a_changed_value_is_noticed_by_a_run_that_uses_it_and_then_put_back():
    (value,) = (value for value in find_values() if "SPRING_VELOCITY = " in value.key)
    ice, spring = RUNS["ice, modern"], RUNS["a spring, modern"]
    assert find_witness(value, 0, [ice, spring]) is None
    assert find_witness(value, 1, [ice, spring]) is spring
    assert first_difference(*open_link(spring["link"]), spring["checksums"]) is None


def test_a_maker_s_game_is_imported_afresh_for_each_change():
    (value,) = (it for it in find_values() if it.key.startswith("move.py: ticks: int = "))
    jump = next(run for run in own_game_runs() if run["name"] == "double_jump")
    assert [find_witness(value, step, [jump]) for step in (0, 1, 0)] == [None, jump, None]


@pytest.mark.parametrize("name", ["SHORTEST_DIVE_TICKS", "DIVE_START", "ARC_MARGIN"])
def test_the_swoop_s_values_are_tried_and_a_recorded_dive_notices_each(name):
    values = [value for value in find_values() if value.key.startswith(f"tuning.py: {name} = ")]
    dives = read_lines("version-2/runs/swoop.jsonl")
    assert values
    assert all(noticed_step(it, dives) and not rule_for(it) for it in values)


def test_a_value_is_not_exempt_for_sharing_a_name_with_one_that_the_solver_reads():
    (value,) = (it for it in find_values() if it.key.startswith("lifts.py: phase = lift.period"))
    assert rule_for(value) is None


def test_every_listed_survivor_is_still_in_the_source():
    assert listed_reasons().keys() - {value.key for value in find_values()} == set()
