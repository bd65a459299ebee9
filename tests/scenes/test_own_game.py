"""The title and menus of an exported game, with and without a maker's hero or code."""

import pytest

from game.levels.links.link import encode
from game.levels.packs.campaign import find_level
from game.levels.packs.folder import PackFile, WorldFile, make_pack
from game.levels.reference import LevelRef
from game.levels.sources import Endless
from game.look.look import NO_LOOK, Look
from game.scenes import routes
from game.scenes.menus.scenery import draw_home
from game.store.climbs import Climb, Climbs
from game.store.packs import Packs
from game.ui.geometry import contains, overlap
from game.ui.layout import Panel
from game.view.draw import Box
from game.view.skin.scenery import FLAG_ASIDE, ISLAND_RISE
from tests.look.games import game_of, own_game, pack_in
from tests.look.moon import look_of
from tests.moves import GAME, level_with
from tests.packs import cleared, walk, walks
from tests.scenes.console import DEVICES, Device
from tests.scenes.fitting import assert_fits

OURS = {"Endless", "Physics lab", "More levels"}
GAMES = {
    "plain": ({"look": NO_LOOK}, OURS),
    "ground": ({"look": look_of("ground")}, OURS - {"More levels"}),
    "hero": ({"look": look_of("hero")}, set()),
    "hero's name": ({"look": Look(words=(("hero", "robot"),))}, set()),
    "code": ({"look": NO_LOOK, "registry": GAME}, set()),
}
WINDOWS = DEVICES | {
    "itch": Device(768, 432),
    "small": Device(640, 360),
    "square": Device(520, 500),
}


def more(console):
    console.open(routes.Title())
    console.choose("title.more")
    return set(console.names)


@pytest.mark.parametrize(("options", "offered"), GAMES.values(), ids=GAMES)
def test_our_modes_are_offered_only_in_a_game_about_our_bird(options, offered):
    console = own_game(**options)
    assert more(console) & OURS == offered
    console.open(routes.Play(LevelRef(walk(9))))
    console.press("Escape")
    assert (console.say("lab.reopen") in console.names) == ("Physics lab" in offered)


@pytest.mark.parametrize(("options", "offered"), GAMES.values(), ids=GAMES)
@pytest.mark.parametrize(
    ("address", "entry"),
    [
        ("lab", "Physics lab"),
        *((it, "Endless") for it in ("climb", "climb=7", "endless=7")),
        *((it, "More levels") for it in ("play=home/1-1", "pack=ledges", "pack=ledges/2")),
        (encode(LevelRef(source=find_level("home/1-2"))), "More levels"),
        *((it, "Daily") for it in ("daily", "daily=2026-05-05", "calendar")),
    ],
)
def test_an_address_leads_to_the_title_unless_a_menu_offers_it(options, offered, address, entry):
    console = own_game(**options)
    console.visit(address)
    is_refused = console.state["toast"] == console.say("open.other_game")
    assert is_refused == (console.scene == "title") == (entry not in offered)
    assert (console.ctx.stack.address == "") == is_refused


def test_a_climb_that_was_begun_in_an_earlier_edition_still_opens():
    console = own_game()
    Climbs(console.ctx.store).keep(Endless(7), Climb(stage=2))
    console.visit("climb=7")
    assert console.ctx.stack.address == "climb=7"


def test_a_backup_is_named_after_the_game():
    console = own_game()
    console.open(routes.Backup())
    console.choose("Save a backup")
    assert list(console.host.files.saved) == ["moon-robot-backup.txt"]


def test_more_levels_lists_other_packs_and_later_editions_but_never_the_game_itself():
    console = own_game()
    own, packs = console.ctx.catalog.campaign, Packs(console.ctx.store)
    console.open(routes.OpenPack(pack_in()))
    assert (console.top.address, packs.opened()) == ("map", [])
    packs.keep(own)  # as release 0.2.0 did
    assert "More levels" not in more(console)

    packs.restore([walks(), own._replace(name="later", edition=2)])
    more(console)
    console.choose("packs.heading")
    assert [console.names.count(it) for it in ("Moon Robot", "Three walks")] == [1, 1]


@pytest.mark.parametrize("title", ["Moon Robot", "The Long Way to the Moon and Back Again"])
@pytest.mark.parametrize("device", WINDOWS.values(), ids=WINDOWS)
def test_nothing_on_the_title_covers_the_hero_or_the_goal(device, title):
    console = game_of(pack_in()._replace(title=title), device=device)
    assert_fits(console)
    display, page = console.ctx.display, console.top.page
    layer, ((x, y), (nest_x, nest_y)) = draw_home(display, console.top._menu.box, 0)
    hero = Box(x - 8, y - 16, 16, 16)
    goal = Box(nest_x + FLAG_ASIDE, nest_y - ISLAND_RISE - 32, 16, 32)
    solid = [*page.targets, *(it for it in page.widgets if isinstance(it, Panel))]
    for box in (hero, goal):
        assert contains(Box(0, 0, *layer.size), box)
        on_screen = Box(*(side * layer.scale for side in box))
        assert not [it for it in solid if overlap(display.to_device(it.box), on_screen)]


@pytest.mark.parametrize("device", DEVICES.values(), ids=DEVICES)
def test_the_opening_words_lead_straight_into_the_first_level(device):
    words = "We set off at dawn. " * 15
    console = game_of(pack_in()._replace(opening=words), device=device)
    console.choose("title.play")
    assert console.state["message"] == words
    assert_fits(console, "opening-words")
    console.choose("race.start")
    assert (console.scene, console.state["level"]) == ("play", "1  Landing")


def game_with_a_move():
    level = level_with("dash", "P...F\n#####")._replace(title="Rush")
    file = PackFile("Mine", "", (WorldFile("Mine", "meadow", ("rush.toml",)),))
    return game_of(make_pack(file, {"rush.toml": cleared(level)}), registry=GAME)


def test_a_level_that_needs_the_makers_code_opens_by_its_name():
    console = game_with_a_move()
    console.visit("play=rush")
    assert (console.scene, console.state["level"]) == ("play", "1  Rush")


def test_its_editor_copies_such_a_level_and_generates_none_of_ours():
    console = game_with_a_move()
    console.choose("title.more", "title.editor", "editor.menu", "editor.new")
    assert console.say("editor.new.generated") not in console.names
    console.choose("editor.new.campaign", "Rush")
    content = console.top.session.content
    assert (content.title, content.move) == ("Rush", "dash")
