"""An exported game that has a look."""

import io
import json

import pytest
from PIL import Image

from game.view.atlas import COLOURS as OUR_COLOURS
from tests.look.moon import look_of
from tests.pack_looks import COLOURS, MOON, with_look
from tests.packs import MemorySite, release_of, walks
from tests.scenes.console import Console
from tests.scenes.memory_host import MemoryHost
from tests.test_export import export

PICTURES = (
    "cover.png", "preview.png", "splash.png", "splash-upright.png", "icon.png", "favicon.png",
)  # fmt: skip
FEATHERS = f"{OUR_COLOURS['gold']:06x}"  # the bird's shading, and the tip of our flag
LOOK = MOON._replace(pictures=tuple(sorted(MOON.pictures + look_of("goal").pictures)))


@pytest.fixture(scope="module")
def moon():
    return export(with_look(walks(), LOOK)).files


@pytest.fixture(scope="module")
def plain(moon):
    """Exported from the game that has a look."""
    site = MemorySite()
    site.files = moon
    return export(site=site).files


def colours_of(content):
    image = Image.open(io.BytesIO(content))
    return {bytes(colour).hex() for _, colour in image.getcolors(1 << 24)}


@pytest.mark.parametrize("name", PICTURES)
def test_each_picture_has_the_packs_own_hero_and_ground(moon, plain, name):
    own, ours = colours_of(moon[name]), colours_of(plain[name])
    wanted = {*COLOURS["hero"].values(), COLOURS["ground"]["l"]}
    assert own >= wanted and FEATHERS not in own
    assert not ours & wanted and FEATHERS in ours


def test_the_icon_is_as_large_as_the_manifest_says(moon):
    assert Image.open(io.BytesIO(moon["icon.png"])).size == (512, 512)


def test_the_page_holds_the_look_and_keeps_the_players_saves(moon, plain):
    host = MemoryHost()
    host.own_pack = release_of(moon)["ownPack"]
    assert Console(host=host).ctx.look == LOOK
    assert release_of(moon)["saves"] == release_of(plain)["saves"]
    assert "look" not in json.loads(release_of(plain)["ownPack"])["facts"]
