"""Every way into a game that has pieces from outside the package, and into one that lacks them."""

import pytest

from game.hosts.host import OpenedFile
from game.levels.files.level_file import format_level
from game.levels.jobs import finish
from game.levels.links.link import encode
from game.levels.links.pack_link import encoding
from game.levels.reference import LevelRef
from game.scenes import routes
from game.sim.pieces import BUILT_IN
from game.store.drafts import Drafts
from game.store.packs import Packs
from tests.levels.outside_level import walk
from tests.outside import REGISTRY
from tests.packs import pack_of
from tests.scenes.console import Console
from tests.scenes.memory_host import MemoryHost

LEVEL, RUN = walk()
PACK = pack_of([(LEVEL, RUN)])
WAYS_IN = {
    "link": routes.Address(encode(LevelRef(LEVEL))),
    "file": routes.File(OpenedFile("bell.toml", format_level(LEVEL).encode())),
    "kept pack": routes.PlayInPack(PACK, PACK.levels[0]),
}


@pytest.mark.parametrize("way", WAYS_IN)
def test_a_level_opens_only_in_a_game_that_has_its_pieces(way):
    console = Console(registry=REGISTRY)
    console.open(WAYS_IN[way])
    assert console.top.mode.found.level == LEVEL
    console = Console(registry=BUILT_IN)
    console.open(WAYS_IN[way])
    assert "lacks: 'bell', 'marble'" in str(console.state)


def test_a_packs_link_is_checked_and_kept():
    console = Console(finish(encoding(PACK, REGISTRY)), registry=REGISTRY)
    console.frames(60)
    assert Packs(console.ctx.store).opened() == [PACK]


def test_a_draft_is_resumed_and_a_game_that_lacks_its_pieces_says_so():
    console = Console(registry=REGISTRY)
    console.open(routes.Editor(LEVEL))
    resumed = console.reloaded()
    resumed.open(routes.Editor())
    [draft] = Drafts(resumed.ctx.store).all()
    assert draft.content.level().rows == LEVEL.rows
    plain = Console(host=MemoryHost(console.host.storage))
    plain.open(routes.Editor())
    plain.frames(2)
    assert "'bell', 'marble'" in plain.ctx.current_toast.message
    assert draft in Drafts(resumed.ctx.store).all()
