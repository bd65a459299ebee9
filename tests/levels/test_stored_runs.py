"""The revision of a shipped level's stored runs."""

from game.levels.packs import campaign
from game.levels.runs.script import parse_script
from game.sim.run import Run


def test_a_runs_file_may_name_another_revision_than_its_pack(tmp_path, monkeypatch):
    assert campaign.stored_win("ledges/1-1").revision == 1
    (tmp_path / "ledges").mkdir()
    (tmp_path / "ledges" / "1-1.runs").write_text("revision=2\nR*3\nL*4\n")
    monkeypatch.setattr(campaign, "FOLDER", tmp_path)
    assert campaign.stored_win("ledges/1-1") == Run(parse_script("R*3"), revision=2)
    assert campaign.stored_runs("ledges/1-1").berry == parse_script("L*4")
