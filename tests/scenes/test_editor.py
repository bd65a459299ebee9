"""Drawing, by each device."""

import random

import pytest

from game.hosts.host import MOUSE, Blur, Key, Pointer, Wheel
from game.levels.limits import MAX_TITLE
from game.scenes.editor.palette import Palette
from game.sim.level import Hint, Level
from game.sim.pieces import PIECES
from game.strings import LANGUAGES, say
from game.view import text
from tests.scenes.maker import YARD, Maker


@pytest.fixture
def maker():
    return Maker(YARD)


def test_the_first_draft_has_its_start_and_flag_in_sight():
    maker = Maker()
    for glyph in "PF":
        x, y = maker.place_of(*maker.level.find(glyph)[0])
        assert 0 < x < 384 and 22 < y < 194


def test_a_quick_stroke_leaves_no_gaps_and_is_one_step_to_undo(maker):
    maker.drag((2, 1), (9, 1))
    assert maker.rows[1] == "..########.."
    maker.choose("Undo")
    assert maker.rows == YARD
    maker.choose("Redo")
    assert maker.rows[1] == "..########.."


def test_the_eraser_and_the_right_button_rub_out(maker):
    maker.drag((0, 4), (2, 4), button=2)
    maker.choose("Eraser")
    maker.drag((11, 4))
    assert maker.rows[4] == "...########."


def test_a_rectangle_is_drawn_from_any_corner_and_stops_at_the_edge(maker):
    maker.choose("Brick", "Rectangle")
    maker.drag((13, 1), (0, 0), (9, -1))
    assert maker.rows[:3] == (".........BBB", ".........BBB", "............")


def test_fill_stays_inside_a_wall(maker):
    maker.drag((5, 0), (5, 3))
    maker.choose("Gem", "Fill")
    maker.drag((8, 1))
    assert maker.rows[2:] == (".....#******", ".P...#****F*", YARD[4])


def test_a_slow_fill_goes_on_over_several_frames(monkeypatch):
    monkeypatch.setattr("game.scenes.editor.bench.PROMPT_FILL", 0)
    monkeypatch.setattr("game.ui.dialogs.FOREGROUND", 0)
    maker = Maker(("PF".ljust(2000, "."), "." * 2000))
    maker.press("KeyF", "Space")
    assert maker.scene == "waiting"
    maker.wait_for("editor")
    assert maker.rows == ("PF".ljust(2000, "#"), "#" * 2000)


def test_pick_takes_a_piece_and_goes_back_to_drawing(maker):
    maker.choose("Pick")
    maker.drag((10, 3))
    maker.drag((4, 3))
    assert maker.rows[3] == ".P..F.....F."


@pytest.mark.parametrize("tool", ["Pencil", "Rectangle", "Fill"])
def test_there_is_only_ever_one_start(maker, tool):
    maker.choose("Start", tool)
    maker.drag((3, 0), (6, 2))
    assert maker.level.find("P") == [(6, 2)]


def test_a_selection_moves_without_its_empty_cells(maker):
    maker.choose("Select")
    maker.drag((0, 2), (2, 3))
    maker.drag((1, 3), (5, 4))
    assert maker.rows[3:] == ("..........F.", "#####P######")


def test_escape_puts_a_moving_selection_back(maker):
    maker.choose("Select")
    maker.drag((0, 2), (2, 3))
    maker.point("down", *maker.place_of(1, 3))
    maker.hover(6, 1)
    maker.press("Escape")
    maker.point("up", *maker.place_of(6, 1))
    assert (maker.rows, maker.scene) == (YARD, "editor")


def test_a_copy_is_pasted_without_a_second_start_and_a_cut_keeps_it(maker):
    maker.choose("Select")
    maker.drag((0, 3), (2, 4))
    maker.choose("Copy", "Paste")
    maker.drag((6, 1))
    assert maker.rows[:2] == ("............", ".....###....")
    maker.drag((0, 3), (2, 4))
    maker.control("KeyX", "KeyV")
    maker.drag((1, 1))
    assert maker.rows == (".P..........", "###..###....", YARD[2], "..........F.", "...#########")


def test_every_piece_can_be_chosen_and_placed(maker):
    for piece in PIECES:
        maker.choose("All pieces", say("en", f"piece.{piece.name}"))
        maker.drag((4, 1))
        assert maker.rows[1][4] == piece.glyph


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_description_fits_the_palette_on_one_line(maker, language):
    room = Palette(maker.editor).body.width - 4
    for piece in PIECES:
        assert text.width(say(language, f"piece.{piece.name}.about")) <= room


def test_the_keyboard_alone_draws_and_reaches_the_buttons(maker):
    assert maker.state["cursor"] == (4, 3)
    maker.press("Digit5", "KeyR")
    with maker.holding("Space"):
        maker.press("ArrowRight", "ArrowUp")
    assert maker.rows[2:4] == ("....**......", ".P..**....F.")
    assert maker.host.spoken[-1] == "Empty, column 6, row 3"
    maker.press("Tab", "ArrowRight", "ArrowRight")
    assert (maker.host.spoken[-1], maker.state["tip"]) == ("Eraser", "Eraser  [E]")
    maker.press("Enter", "Space")
    assert maker.rows[2] == "....*......."
    maker.press("Escape", "ArrowUp", "Enter")
    assert maker.scene == "title"


def test_a_gamepad_draws_erases_undoes_and_plays(maker):
    maker.press("Pad5", "Pad0", "Pad15", "Pad0", "Pad15", "Pad0", "Pad6", "Pad14", "Pad1")
    assert maker.rows[3] == ".P..=.....F."
    maker.press("Pad8")
    assert maker.scene == "play"
    maker.press("Pad8", "Pad9", "Pad12", "Pad0")
    assert maker.scene == "title"


def test_two_fingers_pan_and_pinch_without_drawing():
    maker = Maker()
    rows, left = maker.rows, maker.state["grid"].x
    maker.point("down", 200, 100, finger=1)
    maker.point("down", 300, 100, finger=2)
    for x in range(190, 130, -10):
        maker.point("move", x, 100, finger=1)
        maker.point("move", x + 100, 100, finger=2)
    assert (maker.state["grid"].x, maker.state["zoom"]) == (left - 60, 16)
    maker.point("move", 190, 100, finger=2)
    assert maker.state["zoom"] == 8
    maker.point("up", 190, 100, finger=2)
    maker.point("move", 100, 90, finger=1)
    maker.point("up", 100, 90, finger=1)
    assert maker.rows == rows


def test_the_wheel_zooms_about_the_mouse_and_the_scroll_bar_reaches_the_far_end():
    maker = Maker(("PF".ljust(500, "."), *["." * 500] * 99))
    maker.point("down", 20, 190)
    maker.point("move", 383, 190)
    maker.point("up", 383, 190)
    assert maker.place_of(499, 0)[0] < 384
    maker.point("down", 100, 100, button=1)
    maker.point("move", 350, 30)
    maker.point("up", 350, 30, button=1)
    maker.point("move", 300, 60)
    cell = maker.state["cursor"]
    maker.send(Wheel(1))
    maker.point("move", 300, 60)
    assert (maker.state["zoom"], maker.state["cursor"]) == (8, cell)
    assert maker.level.number_of("ground") == 0


def test_losing_focus_keeps_the_stroke_and_ends_it(maker):
    maker.point("down", *maker.place_of(2, 1))
    maker.send(Key("ControlLeft", True), Blur())
    maker.hover(8, 1)
    maker.press("KeyZ")
    assert maker.rows[1] == "..#........."


@pytest.mark.parametrize("zoom_keys", [[], ["Minus"], ["Minus"] * 3])
def test_the_picture_follows_edits_and_their_undoing(maker, zoom_keys):
    maker.app.settings.choose(reduced_motion=True)

    def grid():
        maker.hover(0, 0)
        maker.frames(400)
        return maker.screenshot().crop((0, 22, 384, 194)).tobytes()

    maker.press("Digit8", *zoom_keys)
    before = grid()
    maker.drag((5, 2))
    assert grid() != before
    maker.control("KeyZ")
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
        maker.control("KeyZ")
        assert maker.level == levels.pop()


def test_a_title_that_is_too_long_is_handed_back(maker):
    maker.choose("Menu", "Level settings", "Title")
    maker.enter_text("a" * (MAX_TITLE + 1))
    assert str(MAX_TITLE) in maker.state["message"]
    assert (maker.host.field, maker.level.title) == ("a" * (MAX_TITLE + 1), "Yard")


@pytest.mark.parametrize("typed", ["0", "4097", "wide", "", "²", "9" * 5000])
def test_a_width_that_is_no_use_is_refused(maker, typed):
    maker.choose("Menu", "Level settings", "Size", "Width")
    maker.enter_text(typed)
    assert "1 to 4096" in maker.state["message"]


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
    maker.drag((5, 1))
    maker.choose("Menu", "Level settings", "Rules", "Rules", "Size", "Height +10", "Resize")
    maker = maker.reloaded()
    assert (maker.level.tweaks, maker.level.hints) == (tweaks, (Hint(4, 11, "jump"),))
    maker.choose("Menu", "Level settings", "Physics tweaks")
    assert maker.state["message"] == "Gravity 500 px/s² · Wall jump Off"
    maker.choose("Remove all", "Hints", "Remove all")
    assert (maker.level.tweaks, maker.level.hints) == ((), ())


@pytest.mark.parametrize("seed", range(4))
def test_random_input_never_breaks_it_or_outruns_the_save(seed, monkeypatch):
    monkeypatch.setattr("game.scenes.editor.solving.BROWSER_LIMIT", 2000)
    rng, maker = random.Random(seed), Maker(YARD, locale=LANGUAGES[seed % 2])
    chords = " ".join(command.chords for command in maker.editor.commands.values())
    codes = [code for code in chords.replace("+", " ").split() if code not in ("Ctrl", "Shift")]
    codes += 3 * ["Space", "ArrowLeft", "ArrowDown", "Tab", "ControlLeft", "Digit9", "Pad0", "Pad1"]
    for step in range(2500):
        if rng.random() < 0.3:
            maker.send(Key(rng.choice(codes), rng.random() < 0.5))
        else:
            phase = rng.choice(["down", "down", "move", "move", "up", "up", "up", "cancel"])
            finger = rng.choice([MOUSE, MOUSE, 1, 2])
            button = rng.choice([0, 0, 0, 1, 2]) * (finger == MOUSE)
            x, y = rng.randrange(-9, 400), rng.randrange(-9, 225)
            maker.send(Pointer(phase, finger, x, y, button))
        if maker.app.scenes[0].name != "editor":
            maker = maker.reloaded()
        assert maker.level.number_of("player") <= 1
        if step % 100 == 0:
            assert Maker(storage=dict(maker.host.storage)).level == maker.level
