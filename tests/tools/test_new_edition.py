"""Starting a new edition of a level, and stating its medal times."""

import json
import shutil

import pytest

from game.levels.packs import campaign
from game.strings import LANGUAGES
from game.tools import new_edition
from game.tools.pack_index import stated_medals


@pytest.fixture
def levels(tmp_path, monkeypatch):
    """Copies of the shipped levels and strings, which the command works on."""
    folder = shutil.copytree(campaign.FOLDER, tmp_path / "levels")
    monkeypatch.setattr(campaign, "FOLDER", folder)
    monkeypatch.setattr(campaign, "INDEX", folder / "index.json")
    monkeypatch.setattr(
        new_edition, "STRINGS", shutil.copytree(new_edition.STRINGS, tmp_path / "s")
    )
    campaign.shipped_catalog.cache_clear()
    yield folder
    campaign.shipped_catalog.cache_clear()


def test_the_released_edition_keeps_its_name_run_and_medals(levels):
    released, run = campaign.find_level("2-8"), campaign.stored_win("2-8")
    new_edition.main(["2-8"])
    (levels / "home" / "2-8.runs").write_text("revision=3\nR\nR\n")
    campaign.shipped_catalog.cache_clear()
    assert campaign.find_level("2-8").source == "home/2-8-v2"
    assert campaign.find_level("home/2-8") == released._replace(is_replaced=True)
    assert campaign.stored_win("home/2-8") == run
    for language in LANGUAGES:
        titles = json.loads((new_edition.STRINGS / language / "pack-home-2.json").read_bytes())
        assert titles["pack.home.2-8-v2"] == titles["pack.home.2-8"]


@pytest.mark.parametrize(
    ("name", "told"), [("1-1", "--again"), ("home/1-1", "has left the map"), ("9-9", "9-9")]
)
def test_a_level_that_needs_no_new_edition_is_refused(levels, capsys, name, told):
    with pytest.raises(SystemExit):
        new_edition.main([name])
    assert told in capsys.readouterr().err


def stating(tmp_path, text):
    (tmp_path / "medals" / "home").mkdir(parents=True)
    (tmp_path / "medals" / "home" / "1-1-v2.toml").write_text(text)
    return stated_medals(tmp_path / "home", "1-1-v2", par=600)


def test_an_edition_states_any_of_its_medal_times_in_seconds(tmp_path):
    level = campaign.find_level("1-4")._replace(par=600, **stating(tmp_path, "gold = 11.5"))
    assert level.medal_ticks() == {"gold": 690, "silver": 1050, "bronze": 1560}


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("gold = 9", "the stored run 10.00 s, gold 9.00 s"),
        ("silver = 30", "silver 30.00 s, bronze 26.00 s"),
        ("tin = 30", "only gold, silver and bronze"),
        ('gold = "11"', "in seconds"),
    ],
)
def test_medal_times_that_cannot_work_are_refused(tmp_path, text, told):
    with pytest.raises(ValueError, match=told):
        stating(tmp_path, text)
