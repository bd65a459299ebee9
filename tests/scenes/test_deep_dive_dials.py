"""The deep dive in the lab and the editor, and the ways that its dials travel."""

import json
from itertools import product
from pathlib import Path
from random import Random

import pytest

from game.levels.files.level_file import parse_level
from game.levels.jobs import finish
from game.levels.links.link import decode
from game.levels.runs.script import parse_script
from game.physics.units import PIXEL, TILE, TILE_PIXELS
from game.scenes.editor.view import markings
from game.scenes.lab.charts import DEEP, Chart
from game.scenes.lab.playground import CLIFF_EDGE, PLAYGROUND, playground_for
from game.scenes.lab.values import Values
from game.sim.arcs import SLICE_TICKS, height, trace_arcs
from game.sim.level import Level
from game.sim.tuning import DIALS, RULES, SWOOP_DIALS, tune
from game.sim.world import World
from game.strings import LANGUAGES
from game.tools.tiled.kit import KIT
from game.tools.tiled.reading import read_map
from game.tools.tiled.writing import format_map
from game.ui.geometry import contains
from game.view import text
from game.view.draw import Box, DrawList
from tests.scenes.console import DEVICES, Console, Device
from tests.scenes.fitting import assert_fits
from tests.scenes.maker import YARD, Maker
from tests.scenes.test_lab import (
    LEAST,
    MOST,
    SHORT_PHONES,
    measurements,
    session,
    slide,
    type_value,
)

SCREENS = DEVICES | SHORT_PHONES | {"narrowest": Device(320, 520, 2, touch=True)}
TUNED = (("dive_gravity", 2150), ("dive_speed", 777), ("swoop_turn", 20), ("swoop_angle", 45))
FLIGHT_DIALS = [name for name in DIALS if name not in ("jump_cut", "feathers")]
FAR_EDGE = PLAYGROUND.rows[CLIFF_EDGE[1]].index("H")


@pytest.fixture
def lab():
    return Console("lab")


class Rectangles(DrawList):
    """Notes the dots that are drawn, as corner and colour."""

    def __init__(self):
        super().__init__()
        self.dots = []

    def extend(self, words):
        self.dots += zip(words[1::6], words[2::6], words[5::6], strict=False)


def bird(lab):
    return session(lab).presenter.world.player


def play_since(lab, script):
    inputs = parse_script(script)
    lab.play(inputs)
    return [it.world.player for it in session(lab).history][-len(inputs) - 1 :]


# The playground


@pytest.mark.parametrize("run_up", [40, 44, 48])
@pytest.mark.parametrize("jump", [15, 21, 30])
def test_a_full_deep_dive_crosses_the_valley(lab, run_up, jump):
    ground = lab.state["y"]
    flight = play_since(lab, f"L*{run_up} LJ*{jump} LX*40 L*90")
    assert lab.state["y"] == ground and lab.state["x"] < (FAR_EDGE + 1) * TILE_PIXELS
    assert max(it.y for it in flight) > ground * PIXEL + 14 * TILE


def test_a_shorter_dive_falls_into_the_valley(lab):
    ground = lab.state["y"]
    lab.play(parse_script("L*48 LJ*21 LX*18 L*200"))
    assert lab.state["y"] > ground + 16 * TILE_PIXELS and lab.state["outcome"] is None


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("way", "LR")
def test_a_ladder_leads_out_of_each_side_of_the_valley(lab, rules, way):
    session(lab).use(Values(rules))
    ground = lab.state["y"]
    session(lab).presenter.world.place_player((20, PLAYGROUND.height - 2))
    lab.play(parse_script(f"{way}*260 U*270 {way}*20 .*10"))
    assert (lab.state["y"], lab.state["state"]) == (ground, "idle")


def test_the_playground_has_sky_for_every_arc():
    rng, dials = Random(1), [DIALS[name] for name in FLIGHT_DIALS]
    corners = product(*((it.least, it.most) for it in dials))
    between = ([rng.randint(it.least, it.most) for it in dials] for _ in range(200))
    for values in (*corners, *between):
        tweaks = tuple(zip(FLIGHT_DIALS, values, strict=True))
        highest = max(map(height, finish(trace_arcs(tune("winged", tweaks)))))
        (_, start_row), *_ = playground_for("winged", tweaks).cells_of("player")
        assert highest <= start_row * TILE_PIXELS, tweaks
    assert playground_for("winged", ()) == PLAYGROUND


@pytest.mark.parametrize(
    "dials", [{}, {"gravity": 300, "dive_gravity": 3600, "dive_speed": 900, "swoop_angle": 85}]
)
def test_the_bird_dips_and_climbs_as_the_chart_says(lab, dials):
    session(lab).use(Values().changed(dials))
    dive = measurements(lab).deep
    top = next(tick for tick, (_, down) in enumerate(dive.arc) if dive.arc[tick + 1][1] >= down)
    lab.play(parse_script("L*48"), let_go=False)
    flight = play_since(lab, f"LJ*{top + 1} LX*40 L*200")
    downs = [(it.y - flight[0].y) / PIXEL for it in flight]
    assert (-min(downs), max(downs)) == (dive.climb, dive.dip)


# The Dials page


def test_the_chart_s_figures_are_those_of_the_manual(lab):
    dive = measurements(lab).deep
    assert [round(it / TILE_PIXELS) for it in (dive.across, dive.climb, dive.dip)] == [29, 5, 16]


def test_a_dive_that_never_gets_back_up_has_a_negative_height(lab):
    type_value(lab, "swoop_angle", "30")
    dive = measurements(lab).deep
    assert -dive.dip < dive.climb < 0


def test_the_swoop_s_dials_come_and_go_with_the_feather(lab):
    labels = {lab.say(f"lab.{name}") for name in SWOOP_DIALS}
    assert labels <= set(lab.names)
    slide(lab, "Feathers", LEAST)
    assert labels.isdisjoint(lab.names) and measurements(lab).deep is None
    slide(lab, "Feathers", MOST)
    assert labels <= set(lab.names)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("screen", SCREENS)
def test_each_swoop_dial_is_seen_with_the_arc_and_figures_it_moves(screen, language, monkeypatch):
    lab, written = Console("lab", device=SCREENS[screen], locale=language), []

    def note(picture, words, x, y, colour, align="left"):
        width = text.width(words)
        written.append((words, Box(x - width * (align == "right"), y, width, text.LINE)))

    for name in SWOOP_DIALS:
        before = measurements(lab).deep
        slide(lab, f"lab.{name}", 0.7)
        dive = measurements(lab).deep
        lab.frames()
        (chart,) = (it for it in lab.top.page.widgets if isinstance(it, Chart))
        picture = Rectangles()
        with monkeypatch.context() as patch:
            patch.setattr(text, "write", note)
            written.clear()
            chart.draw(picture)
        rows = [y for x, y, colour in picture.dots if colour == DEEP and chart.clip.holds(x, y)]
        assert round(dive.across) != round(before.across) and max(rows) - min(rows) >= 12
        assert str(round(dive.across)) in [words.removesuffix(" px") for words, _ in written]
        assert all(contains(chart.box, box) for _, box in written)
    assert_fits(lab, "lab-deep")


def test_the_deep_arc_is_drawn_on_the_level_only_when_the_bird_faces_the_valley(lab):
    def has_deep_arc():
        picture = Rectangles()
        lab.top.panel.page.draw_on_level(picture)
        return DEEP in [colour for *_, colour in picture.dots]

    measurements(lab)
    assert not has_deep_arc()
    lab.play(parse_script("L*5"))
    assert has_deep_arc()
    lab.play(parse_script("R*80 L*5"))
    assert not has_deep_arc()


def test_tracing_pauses_every_few_ticks(monkeypatch):
    ticks, step = [], World.step
    monkeypatch.setattr(World, "step", lambda world, held: ticks.append(step(world, held)))
    for _ in trace_arcs(tune("winged", (("gravity", 300), ("terminal_velocity", 120)))):
        assert len(ticks) <= 2 * SLICE_TICKS
        ticks.clear()


# The editor


def swoop_dials_in(maker):
    return [name for name in SWOOP_DIALS if maker.say(f"lab.{name}") in maker.names]


def open_tuning(level):
    maker = Maker(level)
    maker.type("j")
    maker.choose("Menu", "Level settings", "Physics tweaks")
    return maker


def test_the_editor_offers_the_swoop_s_dials_once_there_is_a_feather():
    maker = open_tuning(Level(YARD, rules="modern"))
    assert swoop_dials_in(maker) == []
    slide(maker, "Feathers", MOST)
    assert swoop_dials_in(maker) == list(SWOOP_DIALS)


def test_a_swoop_dial_that_the_level_sets_is_offered_and_stays_at_its_default():
    maker = open_tuning(Level(YARD, rules="modern", tweaks=(("swoop_angle", 45),)))
    maker.choose(maker.say("editor.type", name="Swoop angle"))
    maker.enter_text("60")
    assert (maker.level.tweaks, swoop_dials_in(maker)) == ((), list(SWOOP_DIALS))


@pytest.mark.parametrize("tweaks", [(), TUNED])
def test_the_editor_draws_the_deep_dive_under_the_level_s_dials(tweaks):
    maker = Maker(Level(YARD, rules="winged", tweaks=tweaks))
    maker.type("-----")
    maker.hover(0, 0)
    plain = maker.screenshot()
    maker.type("j")
    maker.frames(600)  # until its tip has gone
    arc, zoom = finish(trace_arcs(tune("winged", tweaks))).deep, maker.session.viewport.zoom
    x, y = maker.session.viewport.middle_of(maker.session.tools.cursor)
    across, down = (round(it) * zoom // TILE_PIXELS for it in arc[-1])
    place = tuple(map(int, maker.css(x + across, y + down)))
    purple = tuple(markings.ARC_COLOURS[-1].to_bytes(3))
    assert maker.screenshot().getpixel(place) == purple != plain.getpixel(place)


def test_a_drag_in_the_editor_traces_no_arcs_until_the_dialog_closes(monkeypatch):
    maker, traced = open_tuning(Level(YARD, rules="winged")), []
    monkeypatch.setattr(markings, "trace_arcs", lambda it: traced.append(it) or trace_arcs(it))
    slide(maker, "Dive gravity", MOST)
    assert traced == []
    while maker.scene != "editor":
        maker.press("Escape")
    assert traced == [tune("winged", (("dive_gravity", 3600),))]


# Travel


@pytest.fixture
def tuned(lab):
    for name, value in TUNED:
        type_value(lab, name, str(value))
    return lab


def test_the_dials_are_kept_for_the_next_visit(tuned):
    assert bird(tuned.reloaded()).tuning == tune("winged", TUNED)


def test_the_dials_travel_in_a_level_file(tuned):
    tuned.choose("Keep", "Save level file")
    assert parse_level(tuned.host.files.saved["physics-lab.toml"]).tweaks == TUNED


def test_the_dials_travel_in_a_link(tuned):
    tuned.choose("Keep", "Make a link")
    assert decode(tuned.host.text.field).level.tweaks == TUNED


def test_the_dials_travel_in_a_tiled_map(tuned):
    level, *_ = read_map(format_map(session(tuned).level()).encode(), KIT)
    assert level.tweaks == TUNED


def test_the_values_that_the_last_release_stored_open_with_the_swoop_s_defaults():
    stored = Path(__file__).parents[1] / "corpus" / "version-2" / "maker" / "storage.json"
    lab = Console("lab", storage={"lab": json.loads(stored.read_text("utf-8"))["lab"]})
    assert bird(lab).tuning == tune("winged", (("gravity", 700), ("feathers", 6)))
