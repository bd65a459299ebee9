"""Drawing, by each device."""

import random

import pytest

from game.hosts.host import MOUSE, Blur, Key, Pointer, Shortcut, Wheel, Zoom
from game.levels.files.limits import MAX_TITLE
from game.sim.level import Hint, Level
from game.sim.pieces import BUILT_IN
from game.store.documents import Store
from game.store.drafts import Drafts
from game.strings import LANGUAGES, say
from tests.scenes.console import DEVICES, LAPTOP, PHONE
from tests.scenes.maker import YARD, Maker


@pytest.fixture
def maker():
    return Maker(YARD)


def test_a_quick_stroke_leaves_no_gaps_and_is_one_step_to_undo(maker):
    maker.draw((2, 1), (9, 1))
    assert maker.rows[1] == "..########.."
    maker.choose("Undo")
    assert maker.rows == YARD
    maker.choose("Redo")
    assert maker.rows[1] == "..########.."


def test_the_eraser_and_the_right_button_rub_out(maker):
    maker.draw((0, 4), (2, 4), button=2)
    maker.choose("Eraser")
    maker.draw((11, 4))
    assert maker.rows[4] == "...########."


def test_a_rectangle_is_drawn_from_any_corner_and_stops_at_the_edge(maker):
    maker.choose("Brick", "Rectangle")
    maker.draw((13, 1), (0, 0), (9, -1))
    assert maker.rows[:3] == (".........BBB", ".........BBB", "............")


def test_fill_stays_inside_a_wall(maker):
    maker.draw((5, 0), (5, 3))
    maker.choose("Gem", "Fill")
    maker.draw((8, 1))
    assert maker.rows[2:] == (".....#******", ".P...#****F*", YARD[4])


def test_a_slow_fill_goes_on_over_several_frames(monkeypatch):
    monkeypatch.setattr("game.scenes.editor.model.tools.QUICK_FILL_SECONDS", 0)
    monkeypatch.setattr("game.ui.dialogs.FOREGROUND", 0)
    maker = Maker(("PF".ljust(2000, "."), "." * 2000))
    maker.type("f")
    maker.press("Space")
    assert maker.scene == "waiting"
    maker.wait_for("editor")
    assert maker.rows == ("PF".ljust(2000, "#"), "#" * 2000)


def test_pick_takes_a_piece_and_goes_back_to_drawing(maker):
    maker.choose("Pick")
    maker.draw((10, 3))
    maker.draw((4, 3))
    assert maker.rows[3] == ".P..F.....F."


@pytest.mark.parametrize("tool", ["Pencil", "Rectangle", "Fill"])
def test_there_is_only_ever_one_start(maker, tool):
    maker.choose("Start", tool)
    maker.draw((3, 0), (6, 2))
    assert maker.level.find("P") == [(6, 2)]


def test_a_selection_moves_without_its_empty_cells(maker):
    maker.choose("Select")
    maker.draw((0, 2), (2, 3))
    maker.draw((1, 3), (5, 4))
    assert maker.rows[3:] == ("..........F.", "#####P######")


def test_escape_puts_a_moving_selection_back(maker):
    maker.choose("Select")
    maker.draw((0, 2), (2, 3))
    maker.point("down", *maker.place_of(1, 3))
    maker.hover(6, 1)
    maker.press("Escape")
    maker.point("up", *maker.place_of(6, 1))
    assert (maker.rows, maker.scene) == (YARD, "editor")


def test_a_copy_is_pasted_without_a_second_start_and_a_cut_keeps_it(maker):
    maker.choose("Select")
    maker.draw((0, 3), (2, 4))
    maker.choose("Copy", "Paste")
    maker.draw((6, 1))
    assert maker.rows[:2] == ("............", ".....###....")
    maker.draw((0, 3), (2, 4))
    maker.control("xv")
    maker.draw((1, 1))
    assert maker.rows == (".P..........", "###..###....", YARD[2], "..........F.", "...#########")


def test_every_piece_can_be_chosen_and_placed(maker):
    for piece in BUILT_IN.placeable:
        maker.choose("All pieces", say("en", f"piece.{piece.name}"))
        maker.draw((4, 1))
        assert maker.rows[1][4] == BUILT_IN.character(piece.name)
        if "text" in piece.options:  # it asks for its words at once
            maker.press("Escape")


def test_the_keyboard_alone_draws_and_reaches_the_buttons(maker):
    assert maker.state["cursor"] == (4, 3)
    maker.type("5r")
    with maker.holding("Space"):
        maker.press("ArrowRight", "ArrowUp")
    assert maker.rows[2:4] == ("....**......", ".P..**....F.")
    assert maker.host.text.spoken[-1] == "Empty, column 6, row 3"
    maker.press("Tab", "ArrowRight", "ArrowRight")
    assert (maker.host.text.spoken[-1], maker.state["tip"]) == ("Eraser", "Eraser  [E]")
    maker.press("Enter", "Space")
    assert maker.rows[2] == "....*......."
    maker.press("Escape", *["ArrowDown"] * 6, "Enter")
    assert maker.scene == "title"


def test_a_gamepad_draws_erases_undoes_and_plays(maker):
    maker.press("Pad5", "Pad0", "Pad15", "Pad0", "Pad15", "Pad0", "Pad6", "Pad14", "Pad1")
    assert maker.rows[3] == ".P..=.....F."
    maker.press("Pad8")
    assert maker.scene == "play"
    maker.press("Pad8", "Pad9", *["Pad13"] * 6, "Pad0")
    assert maker.scene == "title"


def test_two_fingers_pan_and_pinch_without_drawing():
    maker = Maker()
    rows, left = maker.rows, maker.state["grid"][0]
    maker.point("down", 200, 100, finger=1)
    maker.point("down", 300, 100, finger=2)
    for x in range(190, 130, -10):
        maker.point("move", x, 100, finger=1)
        maker.point("move", x + 100, 100, finger=2)
    assert (maker.state["grid"][0], maker.state["zoom"]) == (left - 60, 16)
    maker.point("move", 190, 100, finger=2)
    assert maker.state["zoom"] == 8
    maker.point("up", 190, 100, finger=2)
    maker.point("move", 100, 90, finger=1)
    maker.point("up", 100, 90, finger=1)
    assert maker.rows == rows


def test_losing_focus_keeps_the_stroke_and_ends_it(maker):
    maker.point("down", *maker.place_of(2, 1))
    maker.send(Key("ControlLeft", True), Blur())
    maker.hover(8, 1)
    maker.type("z")
    assert maker.rows[1] == "..#........."


@pytest.mark.parametrize("zoom_keys", ["", "=", "-", "---"])
def test_the_picture_follows_edits_and_their_undoing(maker, zoom_keys):
    maker.ctx.settings.choose(reduced_motion=True)

    def grid():
        maker.hover(0, 0)
        maker.frames(150)
        return maker.picture_of((0, 0), (11, 4))

    maker.type("8" + zoom_keys)
    before = grid()
    maker.draw((5, 2))
    assert grid() != before
    maker.control("z")
    assert grid() == before


def test_each_setting_is_a_step_to_undo(maker):
    levels = [maker.level]
    maker.choose("Menu", "Level settings", "Title")
    maker.enter_text("  小径\u202e {0} ")
    levels.append(maker.level)
    for labels in (["Theme"], ["Rules"], ["Size", "Width +10", "Height -1", "Resize"]):
        maker.choose(*labels)
        levels.append(maker.level)
    rows = tuple(row + "." * 10 for row in YARD[1:])
    assert levels.pop() == Level(rows, "小径 {0}", "classic", "hollow")
    while levels:
        maker.control("z")
        assert maker.level == levels.pop()


def test_a_title_that_is_too_long_is_handed_back(maker):
    maker.choose("Menu", "Level settings", "Title")
    maker.enter_text("a" * (MAX_TITLE + 1))
    assert str(MAX_TITLE) in maker.state["message"]
    assert (maker.host.text.field, maker.level.title) == ("a" * (MAX_TITLE + 1), "Yard")


@pytest.mark.parametrize("typed", ["0", "4097", "wide", "", "1,5", "²", "10²", "9" * 5000])
def test_a_width_that_is_no_use_is_refused(maker, typed):
    maker.choose("Menu", "Level settings", "Size", "Width")
    maker.enter_text(typed)
    assert "1 to 4096" in maker.state["message"] and maker.host.text.field == typed


def test_a_size_past_the_limit_on_cells_is_refused(maker):
    maker.choose("Menu", "Level settings", "Size")
    for label, typed in (("Width", "4,096"), ("Height", "６５")):
        maker.choose(label)
        maker.enter_text(typed)
    maker.choose("Resize")
    assert "262,144" in maker.state["message"]
    assert maker.rows == YARD


def test_tweaks_and_hints_survive_editing_until_they_are_removed():
    tweaks = (("gravity", 500), ("wall_jump", False))
    maker = Maker(Level(YARD, tweaks=tweaks, hints=(Hint(4, 1, "jump"),)))
    maker.draw((5, 1))
    maker.choose("Menu", "Level settings", *["Rules"] * 3, "Size", "Height +10", "Resize")
    maker = maker.reloaded()
    assert (maker.level.tweaks, maker.level.hints) == (tweaks, (Hint(4, 11, "jump"),))
    maker.choose("Menu", "Level settings", "Physics tweaks")
    assert {"500 px/s²", "Wall jump"} <= set(maker.words)
    maker.choose("Reset", "OK", "Hints", "Remove all")
    assert (maker.level.tweaks, maker.level.hints) == ((), ())


@pytest.mark.parametrize("device", DEVICES.values(), ids=DEVICES)
def test_the_first_draft_has_its_start_and_flag_in_sight(device):
    maker = Maker(device=device)
    assert all(maker.in_sight(*maker.level.find(glyph)[0]) for glyph in "PF")


def test_the_wheel_zooms_about_the_mouse_and_the_scroll_bar_reaches_the_far_end():
    maker = Maker(("PF".ljust(500, "."), *["." * 500] * 99))
    _, top, width, height = maker.state["view"]
    maker.drag((20, top + height - 4), (width - 1, top + height - 4))
    assert maker.in_sight(499, 0)
    maker.point("down", 100, 400, button=1)
    maker.point("move", 1300, 60)
    maker.point("up", 1300, 60, button=1)
    maker.point("move", 300, 160)
    cell = maker.state["cursor"]
    maker.send(Wheel(1, 0, 100))
    maker.point("move", 300, 160)
    assert (maker.state["zoom"], maker.state["cursor"]) == (8, cell)
    assert maker.level.number_of("ground") == 0


def test_a_touchpad_pans_and_pinches():
    maker = Maker()
    left = maker.state["grid"][0]
    maker.send(Wheel(0, 20, 4), Wheel(1, 0, 30))
    assert (maker.state["grid"][0], maker.state["zoom"]) == (left - 20, 16)
    maker.send(*[Zoom(1.1)] * 5)
    assert maker.state["zoom"] == 32


def test_one_thumb_pans_zooms_and_draws_with_the_pencil_still_in_hand():
    maker = Maker(device=PHONE)
    x, y, width, height = maker.box("editor.overview")
    maker.drag((x + 5, y + height - 5), (x + width, y + height - 5))
    maker.choose("Zoom in")
    maker.click(x + width - 3, y + height - 8)
    assert maker.in_sight(46, 10) and maker.state["cell"] >= 44
    maker.draw((44, 10), (46, 10))
    assert maker.rows[10][43:] == ".###."
    tops = [it["y"] for it in maker.state["targets"] if it["name"] != "The level"]
    assert min(tops) > PHONE.height * 0.6


def test_the_mouse_moves_over_the_overview_without_moving_the_view():
    maker = Maker(device=LAPTOP._replace(width=500, height=800))
    before = maker.state["grid"]
    x, y, width, _ = maker.box("editor.overview")
    maker.point("move", x + width - 5, y + 9)
    assert maker.state["grid"] == before


def test_a_piece_from_the_palette_is_brought_into_sight():
    maker = Maker(device=PHONE)
    maker.choose("All pieces", "Owl")
    assert "Owl" in [target["name"] for target in maker.state["targets"]]


@pytest.mark.parametrize("place", ["KeyZ", "KeyY", "KeyW"], ids=["QWERTY", "QWERTZ", "AZERTY"])
def test_undo_goes_by_letter_and_repeats(maker, place):
    for column in (3, 5, 7):
        maker.draw((column, 1))
    with maker.holding("ControlLeft"):
        maker.send(Key(place, True, "z"), Shortcut("z", command=True))
        assert maker.rows[1] == "...#.#......"
        maker.send(*[Shortcut("z", command=True, repeat=True)] * 5, Key(place, False))
    assert (maker.rows, maker.state["cursor"]) == (YARD, (7, 1))
    assert "deny" not in maker.host.audio.sounds


def test_movement_goes_by_place_and_tools_by_letter(maker):
    maker.send(Key("KeyA", True, "q"), Shortcut("q"), Key("KeyA", False))
    assert (maker.scene, maker.state["cursor"]) == ("editor", (3, 3))
    maker.send(Key("Semicolon", True, "m"), Shortcut("m"), Key("Semicolon", False))
    assert maker.state["tool"] == "select"
    maker.press("ArrowDown")
    maker.send(Key("KeyB", True, "x"), Shortcut("x"))
    maker.press("ArrowRight")
    maker.send(Key("KeyB", False))
    assert maker.rows[4] == "###..#######"


def test_a_held_key_opens_the_palette_once(maker):
    maker.send(Key("KeyP", True, "p"), Shortcut("p"), *[Shortcut("p", repeat=True)] * 3)
    assert maker.scene == "palette"
    maker.type("p")
    assert maker.scene == "editor"


@pytest.mark.parametrize("device", [LAPTOP, PHONE])
@pytest.mark.parametrize(
    "way",
    [
        ("All pieces", "Ice"),
        ("Menu", "Back to editing"),
        ("Menu", "My drafts", "My level", "Open"),
        ("Menu", "Title screen", "Make a level"),
    ],
)
def test_a_double_click_that_ends_on_the_grid_draws_nothing(way, device):
    maker = Maker(("P" + "." * 98 + "F", *["." * 100] * 59), device=device)
    maker.choose(*way[:-1])
    before = [draft.content for draft in maker.drafts]
    maker.double_click(way[-1])
    assert maker.scene == "editor"
    assert sorted(draft.content for draft in maker.drafts) == sorted(before)


@pytest.mark.parametrize("seed", range(4))
def test_random_input_never_breaks_it_or_outruns_the_save(seed, monkeypatch):
    monkeypatch.setattr("game.scenes.editor.dialogs.solving.BROWSER_LIMIT", 2000)
    device = (LAPTOP, PHONE)[seed // 2]
    rng, maker = random.Random(seed), Maker(YARD, locale=LANGUAGES[seed % 2], device=device)
    chords = " ".join(command.chords for command in maker.top.commands.values()).split()
    letters = [chord[-1] for chord in chords if len(chord) == 1 or chord[-2] == "+"]
    codes = [chord for chord in chords if len(chord) > 1 and "+" not in chord]
    codes += 2 * ["Space", "ArrowLeft", "ArrowDown", "Tab", "ControlLeft", "Pad0", "Pad1"]
    for step in range(1500):
        if (chance := rng.random()) < 0.2:
            maker.send(Key(rng.choice(codes), rng.random() < 0.5))
        elif chance < 0.3:
            maker.shortcut(rng.choice(letters), rng.random() < 0.3)
        else:
            phase = rng.choice(["down", "down", "move", "move", "up", "up", "up", "cancel"])
            finger = rng.choice([MOUSE, MOUSE, 1, 2])
            button = rng.choice([0, 0, 0, 1, 2]) * (finger == MOUSE)
            x, y = (rng.randrange(-9, int(side * device.ratio) + 9) for side in device[:2])
            maker.send(Pointer(phase, finger, x, y, button))
        if maker.ctx.stack.scenes[0].name != "editor":
            maker = maker.reloaded()
        assert maker.level.number_of("player") <= 1
        if step % 100 == 0:
            saved = Drafts(Store(maker.host.storage, print)).get(maker.session.draft.stored.key)
            assert saved.content.level() == maker.level
