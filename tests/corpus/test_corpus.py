"""What a release wrote opens the same for ever."""

import json
from hashlib import sha256

import pytest

from game.levels.files.level_file import format_level, read_level
from game.levels.jobs import finish
from game.levels.links.link import parse_address
from game.levels.links.pack_link import decoding
from game.levels.reference import LevelRef, resolve
from game.levels.sources import parse_source
from game.sim.run import final_world
from game.store.backup import import_backup, read_backup
from tests.corpus.checksums import describe, level_digest
from tests.corpus.descriptions import describe_pack, describe_racers, describe_store
from tests.corpus.frozen import PARTS, describe_part, without_additions
from tests.corpus.recordings import (
    CORPUS,
    VERSION_1,
    first_difference,
    open_link,
    read_lines,
    recorded_runs,
)
from tests.store.storage import Storage, store_on

RUNS = recorded_runs()
LATER_RELEASES = [it.name for it in sorted(CORPUS.glob("version-*")) if it != VERSION_1]


@pytest.mark.parametrize("recorded", RUNS, ids=lambda run: f"{run['release']}: {run['name']}")
def test_a_link_opens_its_level_and_wins_on_its_old_path(recorded):
    level, run = open_link(recorded["link"])
    assert level_digest(level) == recorded["level"]
    assert (run.assisted, run.invincible) == (recorded["assisted"], recorded["invincible"])
    assert run.revision == recorded.get("revision", 1)  # the first release knew of no other
    assert first_difference(level, run, recorded["checksums"]) is None
    end = final_world(level, run)
    assert (end.outcome, end.tick, end.deaths) == ("won", recorded["ticks"], recorded["deaths"])


def test_a_difference_is_placed_within_a_second():
    recorded = next(run for run in RUNS if run["name"] == "campaign 1-1")
    level, run = open_link(recorded["link"])
    stopping = run._replace(inputs=run.inputs[:130] + bytes(60) + run.inputs[190:])
    assert first_difference(level, stopping, recorded["checksums"]) == "ticks 121 to 180"
    cut_short = run._replace(inputs=run.inputs[:120])
    assert first_difference(level, cut_short, recorded["checksums"]) == "ticks 121 to 180"


def test_seeds_and_dates_give_the_levels_that_they_gave():
    def level_of(named):
        kind = "daily" if "daily" in named else "endless"
        ref = (
            LevelRef(source=parse_source(named["source"]))
            if "source" in named
            else parse_address(f"#{kind}={named[kind]}")
        )
        return resolve(ref, named.get("stage", 1)).level

    recorded = read_lines("version-*/generated.jsonl")
    assert recorded
    assert [named for named in recorded if level_digest(level_of(named)) != named["level"]] == []


def test_the_level_file_of_version_1_opens_whole_and_is_written_as_it_was():
    level = read_level((VERSION_1 / "level.toml").read_bytes())
    assert describe(level) == json.loads((VERSION_1 / "expected.json").read_bytes())["level_file"]
    assert format_level(level) == (VERSION_1 / "level.toml").read_text("utf-8")


@pytest.mark.parametrize("release", LATER_RELEASES)
def test_a_later_release_s_race_pack_store_and_backup_open_whole(release):
    folder = CORPUS / release
    expected = json.loads((folder / "expected.json").read_bytes())
    race, pack = expected["race"], expected["pack"]
    assert describe_racers(parse_address(race["link"]).race) == race["racers"]
    assert describe_pack(finish(decoding(pack.pop("link")))) == pack
    assert describe(read_level((folder / "level.toml").read_bytes())) == expected["level_file"]

    in_place = store_on(Storage(json.loads((folder / "storage.json").read_bytes())))
    imported = store_on(Storage())
    assert import_backup(imported, read_backup((folder / "code.txt").read_text("utf-8")))
    assert describe_store(in_place) == describe_store(imported) == expected["store"]


@pytest.mark.parametrize("part", PARTS)
def test_what_a_release_froze_is_only_added_to(part):
    recorded = [json.loads(it.read_bytes())[part] for it in CORPUS.glob("version-*/frozen.json")]
    now = describe_part(part)
    assert recorded
    assert [without_additions(now, then) for then in recorded] == recorded


def test_released_files_are_never_changed_or_removed():
    """A failure here is never mended by a new digest: players hold what these files hold."""
    pinned = dict(line.split()[::-1] for line in (CORPUS / "SHA256SUMS").read_text().splitlines())
    found = {
        path.relative_to(CORPUS).as_posix(): sha256(path.read_bytes()).hexdigest()
        for path in CORPUS.glob("version-*/**/*.*")
    }
    assert found == pinned
