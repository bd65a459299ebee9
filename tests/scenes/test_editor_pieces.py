"""Scenery, properties, doors, hints and the level's settings, as a maker sets them."""

import pytest

from game.levels.files.limits import MAX_AUTHOR, MAX_HINTS
from game.levels.links.link import decode
from game.physics.units import speed
from game.scenes.editor.model.brushes import BRUSH_GROUPS, brushes_of
from game.scenes.editor.view.wiring import find_wires
from game.sim.chasers import find_chasers
from game.sim.doors import pair_doors
from game.sim.level import GOALS, LESSONS, THEMES, TIMES_OF_DAY, TUNES, Hint, Level
from game.sim.lifts import find_lifts
from game.sim.pieces import BUILT_IN
from game.sim.properties import LONGEST_SIGN, Property
from game.sim.scenery import SCENERY
from game.sim.tuning import NO_LIMIT, RULES
from game.strings import LANGUAGES, phrases
from tests.scenes.console import LAPTOP, PHONE
from tests.scenes.maker import WORKSHOP, YARD, Maker

by_mouse_and_thumb = pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["mouse", "thumb"])


@pytest.fixture
def maker():
    return Maker(YARD)


def set_number(maker, cell, label, number):
    maker.adjust(*cell)
    maker.choose(f"Type: {label}")
    maker.enter_text(str(number))
    maker.choose("OK")


def move(maker, first, last, to):
    maker.choose("Select")
    maker.draw(first, last)
    maker.draw(first, to)
    maker.press("Escape")


@pytest.mark.parametrize("language", LANGUAGES)
def test_all_that_can_be_chosen_has_words(language):
    keys = {key for it in brushes_of(BUILT_IN).values() for key in (it.key, f"{it.key}.about")}
    tables = {"group": BRUSH_GROUPS, "lesson": LESSONS, "music": TUNES, "goal": GOALS}
    tables |= {"time_of_day": TIMES_OF_DAY, "theme": THEMES, "rules": RULES}
    for options in (it.options for it in BUILT_IN.placeable):
        keys |= {f"editor.option.{name}" for name in options}
        tables |= {f"option.{name}": option.words for name, option in options.items()}
    keys |= {f"editor.{kind}.{value}" for kind, values in tables.items() for value in values}
    assert keys - phrases(language).keys() == set()


def test_a_new_draft_is_winged_and_its_arcs_include_the_swoop():
    maker = Maker()
    assert maker.level.rules == "winged"
    maker.ctx.settings.choose(reduced_motion=True)
    maker.type("j")
    maker.frames(200)
    past_any_jump = maker.picture_of((13, 5), (19, 11))
    maker.type("jj")
    assert maker.picture_of((13, 5), (19, 11)) != past_any_jump


# Scenery


def test_all_scenery_is_drawn_behind_the_pieces_and_kept(maker):
    for number, scenery in enumerate(SCENERY):
        maker.take(f"scenery.{scenery.name}")
        row, column = divmod(number, maker.level.width)
        maker.draw((column, 2 + row))
    maker = maker.reloaded()
    assert "".join(maker.level.back[2:]).rstrip(".") == "".join(it.glyph for it in SCENERY)
    assert maker.rows == YARD


def test_a_back_wall_fills_a_room_and_outlasts_the_erasing_of_pieces(maker):
    maker.draw((5, 0), (5, 3))
    maker.take("Back wall")
    maker.type("f")
    maker.draw((8, 1))
    walls = ("......######",) * 4 + ("." * 12,)
    assert maker.level.back == walls
    maker.take("Gem")
    maker.type("e")
    maker.draw((7, 3), (11, 3))
    assert (maker.rows[3], maker.level.back) == (".P...#......", walls)


def test_the_eraser_takes_the_decoration_that_it_starts_on_and_pick_takes_it_up(maker):
    maker.take("Bush")
    maker.draw((4, 3), (5, 3))
    maker.type("1i")
    maker.draw((4, 3))
    assert maker.state["piece"] == "bush"
    maker.type("1e")
    maker.draw((4, 3), (10, 3))
    assert maker.level == Level(YARD, "Yard")


@pytest.mark.parametrize("zoom_keys", ["", "--"])
def test_scenery_shows_as_it_is_drawn(maker, zoom_keys):
    maker.ctx.settings.choose(reduced_motion=True)
    maker.take("Back wall")
    maker.type(zoom_keys)
    maker.frames(200)
    before = maker.picture_of((4, 0), (6, 2))
    maker.draw((5, 1), (11, 1))
    assert maker.picture_of((4, 0), (6, 2)) != before


def test_a_false_wall_can_be_told_from_ground(maker):
    maker.ctx.settings.choose(reduced_motion=True)
    pictures = set()
    for piece in ("Ground", "False wall"):
        maker.take(piece)
        maker.draw((3, 2), (9, 2))
        maker.frames(200)
        pictures.add(maker.picture_of((4, 1), (6, 3)))
    assert len(pictures) == 2


# Properties


@by_mouse_and_thumb
def test_a_value_holds_for_a_whole_track_however_it_is_cut_or_drawn_on(device):
    maker = Maker(("............", ".-------....", "...---......", *YARD[3:]), device=device)

    def speeds():
        return [lift.speed for lift in find_lifts(maker.level)]

    set_number(maker, (1, 1), "Speed", 100)
    assert speeds() == [speed(100), speed(45)]
    maker.choose("Eraser")
    maker.draw((1, 1))
    maker.draw((4, 1))
    assert speeds() == [speed(100), speed(100), speed(45)]
    set_number(maker, (7, 1), "Speed", 20)
    maker.take("Ferry track")
    maker.draw((4, 1))
    assert speeds() == [speed(100), speed(45)] and len(maker.level.properties) == 1
    maker.take("Lift track")
    maker.draw((0, 1), (9, 1))
    assert maker.level.properties == ()


def test_a_value_for_the_whole_level_outlasts_the_piece_that_it_was_set_on():
    maker = Maker(("Z...Z..12...", *YARD[1:]))
    maker.adjust(0, 0)
    maker.choose("Direction", "Started by", "OK")
    set_number(maker, (7, 0), "Beat", 60)
    maker.draw((0, 0), button=2)
    maker.draw((7, 0), button=2)
    (storm,) = find_chasers(maker.level)
    assert (storm.heading, storm.channel) == ((-1, 0), 1)
    maker.adjust(8, 0)
    assert "60 ticks" in maker.words
    maker.choose("Reset", "OK")
    assert [it.name for it in maker.level.properties] == ["channel", "direction"]


def test_properties_scenery_and_hints_move_copy_and_resize_with_their_cells():
    back = ("..L.........", *["." * 12] * 4)
    level = Level(("..X.........", *YARD[1:]), back=back, hints=(Hint(3, 0, "jump"),))
    maker = Maker(level._replace(properties=(Property(2, 0, "speed", 99),)))

    def places():
        level = maker.level
        lanterns = level._replace(rows=level.back).find("L")
        assert [it[:2] for it in level.properties] == lanterns == level.find("X")
        assert [(column - 1, row) for column, row, _ in level.hints] == lanterns
        return lanterns

    move(maker, (2, 0), (3, 0), (5, 1))
    assert places() == [(5, 1)]
    maker.draw((5, 1), (6, 1))
    maker.control("cv")
    maker.draw((9, 2))
    assert places() == [(5, 1), (8, 2)]
    maker.choose("Menu", "Level settings", "Size", "Height +1", "Resize")
    assert places() == [(5, 2), (8, 3)]
    maker.draw((4, 2), (6, 2))
    maker.press("Delete")
    assert places() == [(8, 3)]


def test_one_drag_of_a_slider_is_one_step_to_undo():
    maker = Maker(("..X.........", *YARD[1:]))
    maker.adjust(2, 0)
    x, y, width, height = maker.box("Speed")
    maker.drag((x + 20, y + height / 2), (x + width, y + height / 2))
    assert maker.level.properties == (Property(2, 0, "speed", 120),)
    maker.choose("OK", "Undo")
    assert maker.level.properties == ()


@by_mouse_and_thumb
def test_pressing_a_sign_with_sign_in_hand_asks_for_its_words_again(device):
    maker = Maker(YARD, device=device)
    maker.take("Sign")
    maker.draw((4, 3))
    maker.enter_text("Helo")
    maker.draw((4, 3))
    assert maker.host.text.field == "Helo"
    maker.enter_text("Hello")
    assert maker.level.properties == (Property(4, 3, "text", "Hello"),)


@by_mouse_and_thumb
def test_a_sign_asks_for_its_words_which_stay_text_in_the_link(device):
    maker = Maker(YARD, device=device)
    maker.take("Sign")
    maker.draw((4, 3))
    maker.enter_text("x" * (LONGEST_SIGN + 1))
    assert str(LONGEST_SIGN) in maker.state["message"]
    maker.enter_text("<b>{0}</b>\u202e 你好")
    maker.choose("Share", "Play")
    with maker.holding("ArrowRight"):
        maker.wait_for("share")
    assert decode(maker.state["link"]).level.properties == (
        Property(4, 3, "text", "<b>{0}</b> 你好"),
    )


def test_a_gamepad_alone_places_a_sign_writes_it_and_sets_a_timer():
    maker = Maker(Level((*YARD[:3], ".P...3....F.", YARD[4])))
    maker.press("Pad2")
    maker.top.page.focus_on("Sign")
    maker.press("Pad0", "Pad0")
    maker.press("Pad0", "Pad3", "Pad15", "Pad0", "Pad0", "Pad2", "Pad9")
    maker.press("Pad15", "Pad3", *["Pad15"] * 7, "Pad0", "Pad0", "Pad15", "Pad15", "Pad1")
    assert maker.level.properties == (Property(4, 3, "text", "A b"), Property(5, 3, "seconds", 2))
    assert maker.scene == "editor"


def test_the_keyboard_alone_adds_a_hint_and_takes_it_away(maker):
    maker.type("t")
    maker.press("Space", "Enter", "ArrowRight", "Enter")
    assert maker.level.hints == (Hint(4, 3, "move"),)
    maker.press("Enter", "ArrowLeft", "Enter")
    assert maker.level.hints == ()


def test_a_change_past_a_limit_is_refused_with_the_reason():
    hints = tuple(Hint(number % 12, number // 12, "jump") for number in range(MAX_HINTS))
    maker = Maker(Level(YARD, hints=hints))
    maker.choose("Menu", "Level settings", "Hints", "Add at the cursor", "Swooping")
    assert str(MAX_HINTS) in maker.state["toast"] and maker.level.hints == hints


# Doors


def pairs(maker):
    return {(one, other) for one, other in pair_doors(maker.level).items() if one < other}


@by_mouse_and_thumb
def test_doors_pair_in_the_order_of_placing_and_can_be_paired_anew(device):
    maker = Maker(YARD, device=device)
    maker.take("Door")
    for cell in ((9, 1), (2, 1), (5, 1), (7, 1)):
        maker.draw(cell)
    assert pairs(maker) == {((2, 1), (9, 1)), ((5, 1), (7, 1))}
    maker.adjust(2, 1)
    maker.choose("Leads to")
    maker.draw((7, 1))
    assert pairs(maker) == {((2, 1), (7, 1)), ((5, 1), (9, 1))}


def test_a_files_pairs_hold_as_doors_are_moved_copied_and_replaced():
    maker = Maker((".D.D.D.D....", *YARD[1:]))
    move(maker, (1, 0), (1, 0), (9, 0))
    assert pairs(maker) == {((3, 0), (9, 0)), ((5, 0), (7, 0))}
    maker.draw((5, 0), (7, 0))
    maker.control("cv")
    maker.draw((7, 2))
    assert pairs(maker) == {((3, 0), (9, 0)), ((5, 0), (7, 0)), ((6, 2), (8, 2))}
    maker.draw((5, 0), button=2)
    assert pairs(maker) == {((3, 0), (9, 0)), ((6, 2), (8, 2))}
    maker.choose("Share")
    assert "has no pair" in maker.state["message"]
    maker.choose("OK")
    assert maker.state["cursor"] == (7, 0)
    maker.take("Door")
    maker.draw((0, 1))
    assert ((0, 1), (7, 0)) in pairs(maker)


def test_a_cell_drawn_over_or_under_a_door_makes_it_taller():
    maker = Maker(YARD)
    maker.take("Door")
    for cell in ((2, 1), (2, 2), (9, 2), (9, 1)):
        maker.draw(cell)
    tall = {(2, 1): (9, 2), (2, 2): (9, 2), (9, 1): (2, 2), (9, 2): (2, 2)}
    assert pair_doors(maker.level) == tall
    move(maker, (9, 1), (9, 2), (7, 1))
    assert pair_doors(maker.level)[2, 1] == pair_doors(maker.level)[2, 2] != (9, 2)
    assert len(pair_doors(maker.level)) == 4


def test_a_level_full_of_doors_is_still_a_draft():
    maker = Maker(("PF".ljust(300, "."), "." * 300))
    maker.take("Door")
    maker.type("f")
    maker.press("Space")
    maker.wait_for("editor")
    assert maker.reloaded().level.number_of("door") == 598


def test_wires_join_what_works_together():
    maker = Maker(WORKSHOP)
    wires = {wire[:2] for wire in find_wires(maker.session.content)}
    assert wires == {
        *(((6, 7), end) for end in ((10, 5), (8, 8), (0, 3))),  # a gate, a bridge and the storm
        ((18, 7), (22, 3)),
        ((8, 3), (19, 7)),  # the third door has no pair
        ((2, 1), (5, 1)),
        *(((19, 1), (19, 3)), ((19, 3), (16, 3)), ((16, 3), (16, 1)), ((16, 1), (19, 1))),
    }
    maker.ctx.settings.choose(reduced_motion=True)
    maker.frames(200)
    wired = maker.picture_of((19, 4), (21, 6))
    maker.draw((18, 7), button=2)
    assert maker.picture_of((19, 4), (21, 6)) != wired


# The level's settings


def test_the_author_is_remembered_for_new_drafts_but_never_put_on_a_friends(maker):
    maker.choose("Menu", "Level settings", "Author")
    maker.enter_text("a" * (MAX_AUTHOR + 1))
    maker.enter_text(" Wren ")
    maker = maker.reloaded()
    maker.choose("Menu", "New draft", "Blank")
    assert maker.level.author == "Wren"
    maker.drop(Level(YARD, "Theirs"))
    assert maker.level.author == ""


def test_music_is_heard_as_it_is_chosen(maker):
    maker.choose("Menu", "Level settings", "Time of day", "Music")
    for tune in (*TUNES, "frost"):
        maker.choose(f"editor.music.{tune}")
        assert maker.host.audio.music == tune
    maker.choose("Back")
    assert (maker.host.audio.music, maker.level.music, maker.level.time_of_day) == (
        None,
        "frost",
        "day",
    )


def test_the_top_of_the_feathers_dial_reads_no_limit():
    maker = Maker()
    maker.choose("Menu", "Level settings")
    maker.top.page.focus_on("Physics tweaks")
    maker.press("Pad0", *["Pad13"] * 5, *["Pad15"] * 9)
    maker.choose("Wall jump")
    assert "no limit" in maker.words
    assert dict(maker.level.tweaks) == {"feathers": NO_LIMIT, "wall_jump": False}


def test_a_level_of_gems_needs_gems_but_no_flag(maker):
    maker.draw((10, 3), button=2)
    maker.choose("Menu", "Level settings", "Goal", "Back", "Back to editing", "Share")
    assert "has none" in maker.state["message"]
    maker.choose("OK", "Gem")
    maker.draw((5, 3))
    maker.choose("Share", "Play")
    with maker.holding("ArrowRight"):
        maker.wait_for("share")
    assert decode(maker.state["link"]).level.goal == "gems"
