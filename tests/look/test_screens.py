"""A look on every screen of a game of its own, and only on its pack's inside Ledgeling."""

import pytest

from game.hosts.host import Key
from game.levels.reference import LevelRef
from game.levels.sources import Endless
from game.look.look import NO_LOOK
from game.scenes import routes
from game.sim.level import Level
from game.sim.pieces import CODE
from game.store.drafts import Drafts
from game.store.pack_drafts import PackDrafts
from game.view.atlas import SPRITES
from tests.look.drawn import colours_in, frames_in, frames_on
from tests.look.games import own_game, pack_in
from tests.look.moon import COLOURS, MOON, look_of
from tests.look.test_words import BIRDLIKE
from tests.scenes.console import LAPTOP, PHONE, Console
from tests.scenes.maker import Maker
from tests.scenes.playing import share, walk_to_results

PARTS = (
    *("bird", "parent", "sibling", "chick", "nest", "berry", "feather", "shell", "plum", "wing"),
    *("egg", "quill", "fx.down", "ui.ghost", "icon.player", "icon.rival", "great_tree", "logo"),
)
OF_BIRDS = {
    frame: name
    for name, frames in SPRITES.items()
    if any(part in name.replace("swing", "").replace("growing", "") for part in PARTS)
    for frame in frames
}
ROBOTS_EYE = bytes.fromhex(COLOURS["c"] + "ff")


def birds_in(frames):
    return {OF_BIRDS[frame] for frame in frames & OF_BIRDS.keys()}


def watched(console):
    """From now on, every frame is searched. Gives the names of the scenes that were."""
    present, seen = console.host.display.present, set()

    def searching(layers):
        present(layers)
        page = console.top.page
        words = [getattr(widget, "words", "") for widget in page.widgets] + console.names
        words += [*console.host.text.spoken[-2:], console.state["toast"]]
        assert not [it for it in words if BIRDLIKE.search(str(it))], console.scene
        assert not birds_in(frames_on(console)), console.scene
        seen.add(console.scene)

    console.host.display.present = searching
    return seen


@pytest.mark.parametrize(("language", "device"), [("en", PHONE), ("zh-Hans", LAPTOP)])
def test_a_game_with_its_own_hero_never_shows_or_names_a_bird(language, device):
    console = own_game(look_of("hero"), language, is_new=True, device=device)
    seen = watched(console)
    for entry in ("title.map", "title.settings"):
        console.open(routes.Title())
        console.choose("title.more", entry)
    for page in ("controls", "display", "assists"):
        console.choose(f"settings.{page}")
        console.go_back()
    console.open(routes.Title())
    console.choose("title.play")
    console.wait_for("play")
    console.frames(20)
    console.choose("intro.skip")
    console.frames(40)
    console.press("Escape")
    console.choose("pause.resume")
    walk_to_results(console)
    post = share(console, name="").partition("http")[0]
    assert not BIRDLIKE.search(post) and "🐤" not in post
    console.choose("race.picture")
    while console.state["message"] != console.say("race.recorded"):
        console.frames()
    assert not birds_in(frames_in(console.host.recorder.recording[0][0].picture))
    console.visit("play=two")
    console.wait_for("play")
    walk_to_results(console)
    console.choose("results.watch")
    console.open(routes.Ending())
    console.frames(300)
    console.open(routes.Editor())
    console.choose("editor.pieces")
    assert seen >= {"title", "map", "settings", "play", "pause", "results"}
    assert seen >= {"share", "poster", "watch", "ending", "editor"}


def test_nor_does_any_piece_or_a_death():
    floor = f".PWE@+{chr(CODE['lost_chick'])}..{'^' * 12}.{chr(CODE['nest'])}."
    rows = "..!$".ljust(len(floor), "."), floor, "#" * len(floor)
    console = own_game(look_of("hero"))
    watched(console)
    console.open(routes.Play(LevelRef(Level(rows, rules="winged"))))
    console.wait_for("play")
    console.send(Key("ArrowRight", True))
    while not console.top.deaths:
        console.frames()
    console.frames(30)


def test_the_search_finds_our_own_bird():
    console = own_game(NO_LOOK)
    watched(console)
    with pytest.raises(AssertionError, match="title"):
        console.frames()


def wears_look(console):
    console.frames()
    is_worn = ROBOTS_EYE in colours_in(frames_on(console))
    ours = {SPRITES["icon.player"][0], *SPRITES["plumage.birds"]}
    assert is_worn == ours.isdisjoint(frames_on(console))
    assert console.ctx.say("piece.flag") == ("Rocket" if is_worn else "Flag")
    return is_worn


def test_inside_ledgeling_a_look_is_worn_only_in_its_pack():
    console = Console()
    console.open(routes.OpenPack(pack_in(MOON)))
    assert wears_look(console)
    console.choose("title.play")
    console.wait_for("play")
    assert wears_look(console)
    console.press("Escape")
    console.choose("title.map", "pause.edit")
    assert console.scene == "editor" and wears_look(console)
    for route in (routes.Title(), routes.WorldMap(), routes.Play(LevelRef(source=Endless()))):
        console.open(route)
        while console.state["busy"] or console.top.overlay:
            console.frames()
        assert not wears_look(console)


def test_a_draft_is_edited_in_the_look_of_the_pack_that_holds_it():
    maker = Maker()
    assert not wears_look(maker)
    packs, (draft,) = PackDrafts(maker.ctx.store), Drafts(maker.ctx.store).all()
    packs.save(packs.create("Moon", "Ann")._replace(drafts=(draft.key,), look=MOON))
    maker.choose("editor.menu", "editor.resume")
    assert wears_look(maker)
    maker.choose("editor.menu", "editor.new", "Add to Moon", "editor.new.blank")
    assert not wears_look(maker)
