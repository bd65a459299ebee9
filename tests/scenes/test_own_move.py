"""A maker's move, sounds and lines, as a player meets them."""

import pytest

from game.hosts.host import Key
from game.levels.reference import LevelRef
from game.scenes import routes
from game.scenes.play.watch import watch_race
from game.sim.level import Hint
from game.sim.run import Run
from game.view import text
from game.view.grids import ArtError
from game.view.skin.spare import spare_sprite
from game.view.sprites import sprites_of
from ledgeling import BUILT_IN, Sound, parse_script, solve
from tests.levels.test_move_solving import cliff
from tests.moves import DASH, GAME, MOVES, level_with
from tests.scenes.console import LAPTOP, PHONE, Console
from tests.scenes.maker import Maker
from tests.scenes.memory_host import MemoryHost
from tests.scenes.playing import traced

FIELD = "\n".join([*["." * 60] * 12, "..P" + "." * 56 + "F", "#" * 60])


def follow_link(console, level, run=None):
    console.open(routes.Play(LevelRef(level, run=run), by_link=True))
    console.frames(30)
    console.choose("race.start")
    console.wait_for("play")
    return console


def meeting(move, **options):
    return follow_link(Console(registry=GAME, **options), level_with(move, FIELD, "winged"))


def do_as_asked(console, frames):
    """By keys. Gives every prompt that was shown."""
    held, seen = set(), []
    for _ in range(frames):
        asks = {it.removeprefix("hold ").replace("wing", "run") for it in console.state["asks"]}
        for control in held ^ asks:
            console.host.queue.append(Key(console.ctx.settings.keys[control][0], control in asks))
        held = asks
        console.frames()
        seen += console.state["hints"]
    return list(dict.fromkeys(seen))


@pytest.mark.parametrize("one_button", [True, False])
@pytest.mark.parametrize("move", MOVES, ids=lambda move: move.name)
def test_a_newcomer_who_does_as_asked_learns_it_and_hears_nothing_of_the_swoop(move, one_button):
    console = meeting(move.name, is_new=True)
    console.ctx.settings.one_button = one_button
    shown = do_as_asked(console, 200)
    assert f"move.{move.name}" in console.ctx.lessons.done
    name = move.words_in("en")[0]
    assert list(dict.fromkeys(it.partition(":")[0] for it in shown)) == ["Walk", "Jump", name]
    assert any(move.about in it for it in shown)
    assert (console.state.get("intro"), console.host.audio.wind) == (None, 0)


def test_each_move_is_taught_once():
    console = meeting("jetpack")
    do_as_asked(console, 120)
    for name, is_taught in ("jetpack", False), ("glide", True):
        again = Console(host=MemoryHost(console.host.storage), registry=GAME)
        console = follow_link(again, level_with(name, FIELD))
        assert bool(console.state["hints"]) == is_taught


def test_a_hint_for_the_swoop_places_its_lesson():
    level = level_with("dash", FIELD)._replace(hints=(Hint(12, 9, "swoop"), Hint(3, 9, "dive")))
    console = follow_link(Console(registry=GAME), level)
    assert console.state["hints"] == []
    console.play(parse_script("R*80"))
    assert console.state["hints"] == ["Dash: Rush ahead.\nTap X"]
    assert console.state["asks"] == ["wing"]


def test_on_a_phone_the_prompt_and_the_button_bear_its_name():
    console = meeting("dash", device=PHONE)
    assert console.state["hints"] == ["Dash: Rush ahead.\nTap the Dash button"]
    dash = console.screenshot()
    console.ctx.controls.touch.move = DASH._replace(name="zoom")
    console.frames()
    x, y, width, height = (side * PHONE.ratio for side in console.box("run"))
    label = x, y + height, x + width, y + height + 60
    assert console.screenshot().crop(label).tobytes() != dash.crop(label).tobytes()


@pytest.mark.parametrize(("language", "line"), [("en", "Out of fuel!"), ("zh-Hans", "没了！")])
def test_it_is_heard_and_seen_and_its_line_shows_for_a_while(language, line):
    console = meeting("jetpack", device=LAPTOP)
    console.ctx.settings.language = language
    console.play(parse_script("J*10 X*45"))
    view = console.top.presenter.view
    assert "roar" in console.host.audio.sounds
    assert "roar" in console.host.audio.added
    assert view.reactions.particles.live
    assert console.state["speech"] == [line]
    console.frames(130)
    assert console.state["speech"] == []


def test_its_art_shows_while_it_lasts():
    console = meeting("jetpack")
    [flame] = sprites_of(GAME)["move.jetpack.behind"]

    def is_drawn():
        return flame in console.top.presenter.view.bird.words(console.top.world, 0, 0)[::3]

    console.play(parse_script("J*10 X*20"), let_go=False)
    assert is_drawn()
    console.play(parse_script("R*5"))
    assert not is_drawn()


def test_its_art_may_be_a_spare_cell_of_the_look():
    console = follow_link(
        Console(registry=(game := BUILT_IN.extended(DASH._replace(art="own1")))),
        level_with("dash", FIELD, game=game),
    )
    console.play(parse_script("X*2"))
    drawn = console.top.presenter.view.bird.words(console.top.world, 0, 0)
    assert drawn[-3] == spare_sprite("own1")[0]


def test_art_under_another_heading_is_refused():
    with pytest.raises(ArtError, match=r"': move\.dash'"):
        sprites_of(BUILT_IN.extended(DASH._replace(art=": dash\nww\n")))


def test_an_event_shows_its_sounds_particles():
    console = meeting("pound")
    console.play(parse_script("J*10 X*1"))
    while "thud" not in console.host.audio.sounds:
        console.frames()
    live = console.top.presenter.view.reactions.particles.live
    assert sprites_of(GAME)["fx.star"] in [particle.frames for particle in live]


def test_sounds_are_made_after_the_first_frame_and_may_replace_ours():
    console = Console(registry=BUILT_IN.extended(Sound("jump", "C4>C5")))
    assert not console.host.audio.added
    console.frames(10)
    assert list(console.host.audio.added) == ["jump"]


def test_a_run_with_it_is_raced_from_a_link_and_watched():
    level = level_with("jetpack", cliff(9))
    inputs = solve(level).inputs
    console = traced(follow_link(Console(registry=GAME), level, Run(inputs)))
    assert console.state["rival_ticks"] == len(inputs)
    console.frames(5)
    console.play(inputs)
    console.wait_for("results")
    watch_race(
        console.ctx,
        console.ctx.stack.scenes[0].mode.compiled,
        console.ctx.stack.scenes[0].mode.race,
    )
    console.host.audio.sounds.clear()
    console.frames(len(inputs) + 60)
    assert (console.scene, console.state["outcome"]) == ("watch", "won")
    assert "roar" in console.host.audio.sounds


def test_the_editor_offers_moves_only_in_a_game_that_has_some():
    def settings_of(maker):
        maker.choose("editor.menu", "editor.level")
        return maker.names

    assert "Special move" not in settings_of(Maker())
    maker = Maker(registry=GAME)
    assert maker.level.move == "dash"
    assert "Special move" in settings_of(maker)
    maker.choose("Special move")
    assert maker.level.move not in ("", "dash")


def test_the_card_of_a_link_leaves_the_naming_of_it_to_its_button(monkeypatch):
    console = Console(registry=GAME, device=PHONE)
    written, write = [], text.write

    def note(picture, words, *rest, **options):
        written.append(words)
        return write(picture, words, *rest, **options)

    monkeypatch.setattr(text, "write", note)
    console.open(routes.Play(LevelRef(level_with("dash", FIELD)), by_link=True))
    console.frames(5)
    assert console.state["card"] and "Jump" in written
    assert written.count("Dash") == 1  # the buttons are drawn once, and kept


@pytest.mark.parametrize(
    ("game", "name"), [(BUILT_IN.extended(DASH), "Dash"), (GAME, "Special move")]
)
def test_the_settings_name_it_before_any_level_is_played(game, name):
    console = Console(registry=game, device=PHONE)
    console.open(routes.SettingsMenu())
    console.choose("settings.controls")
    assert f"Jump again for {name}" in console.names
    assert console.ctx.touch_shown and console.ctx.controls.touch.move.name == "dash"


def test_the_editor_names_it_wherever_it_would_name_the_swoop():
    maker = Maker(level_with("dash", FIELD)._replace(hints=(Hint(3, 9, "swoop"),)), registry=GAME)
    assert "swoop" not in maker.top._toolbar.tip("arc")
    maker.choose("editor.menu", "editor.level", "editor.hints", "Dash")
    assert {"Dash", "Jumping"} <= set(maker.names)
    assert not {"Swooping", "Diving", "Skimming"} & set(maker.names)
