"""Old documents and runs move forward only where nothing is lost."""

import pytest

from game.levels.files.level_file import parse_level
from game.levels.jobs import finish
from game.levels.links.link import decode, encode
from game.levels.migrations import NewerError, migrate
from game.levels.reference import resolve
from game.levels.runs.upgrade import upgrading
from game.sim.revisions import FIRST, NEWEST
from game.sim.run import replay
from tests.corpus.recordings import read_lines, recorded_runs

CHAIN = (lambda it: it | {"second": it["first"]}, lambda it: it | {"third": it["second"]})


def test_a_document_takes_each_migration_after_its_version_in_order():
    assert migrate({"first": 7}, 1, CHAIN) == {"first": 7, "second": 7, "third": 7}
    assert migrate({"second": 7}, 2, CHAIN) == {"second": 7, "third": 7}
    assert migrate({}, 3, CHAIN) == {}


@pytest.mark.parametrize("version", [4, 0, -1, "1", None, 1.5, []])
def test_a_later_version_is_told_from_a_damaged_one(version):
    with pytest.raises(ValueError) as caught:
        migrate({}, version, CHAIN)
    assert isinstance(caught.value, NewerError) == (version == 4)


def test_a_level_file_may_write_its_version_with_a_point():
    assert parse_level("version = 1.0\nmap = 'PF'").rows == ("PF",)


def test_every_old_link_holds_the_same_when_it_is_shared_again():
    for recorded in recorded_runs("version-1"):
        ref = decode(recorded["link"])
        assert ref.run.revision == FIRST
        assert decode(encode(ref)) == ref


def path(level, run):
    return [(world.player.x, world.player.y, world.outcome) for world in replay(level, run)]


def test_an_old_run_moves_to_the_newest_revision_only_if_its_path_is_the_same():
    revisions = set()
    for recorded in read_lines("version-1/runs/[fp]*.jsonl"):
        found = resolve(decode(recorded["link"]))
        level, old = found.level, found.ref.run
        raced = finish(upgrading(level, old))
        assert path(level, raced) == path(level, old)
        is_same = path(level, old._replace(revision=NEWEST)) == path(level, old)
        assert raced == old._replace(revision=NEWEST if is_same else FIRST)
        revisions.add(raced.revision)
    assert revisions == {FIRST, NEWEST}
