"""The editor in Chromium, by real mouse, keys and fingers."""

from game.levels.file import parse_level

DROP = """(text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "dropped.toml"));
    const options = { dataTransfer, bubbles: true, cancelable: true };
    document.getElementById("screen").dispatchEvent(new DragEvent("drop", options));
}"""
GHOST = """
import gc
from game.scenes.play.play import Play

play = next(each for each in gc.get_objects() if isinstance(each, Play))
[play.rival.pose(tick, 1.0)[0] for tick in {ticks}]
"""


def choose(game, *labels, press=None):
    for label in labels:
        x, y, width, height = game.wait_until(f"state.items?.[{label!r}]")["items"][label]
        (press or game.click)(x + width // 2, y + height // 2)


def open_editor(game, press=None):
    choose(game, "Make a level", press=press)
    game.wait_for_scene("editor")
    return game


def place_of(game, column, row):
    state = game.state()
    (left, top, _, _), zoom = state["grid"], state["zoom"]
    return left + column * zoom + zoom // 2, top + row * zoom + zoom // 2


def drag(game, first, last):
    game.page.mouse.move(*game.point(*place_of(game, *first)))
    game.page.mouse.down()
    game.page.mouse.move(*game.point(*place_of(game, *last)), steps=3)
    game.page.mouse.up()
    game.frames()


def saved_level(game):
    with game.page.expect_download() as download:
        game.press("Control+KeyS")
    return parse_level(download.value.path().read_text("utf-8"))


def test_a_level_is_drawn_cleared_shared_and_raced_in_an_iframe(game, embed):
    open_editor(game.open())
    choose(game, "Gem")
    drag(game, (4, 11), (7, 11))
    choose(game, "Spring")
    drag(game, (9, 11), (9, 11))
    choose(game, "Menu", "Level settings", "Title")
    game.page.keyboard.insert_text("Boing <b>")
    game.press("Enter", "Escape", "Escape")
    choose(game, "Share", "Play")
    with game.holding("ArrowRight"):
        won = game.wait_until("state.outcome === 'won'")
    link = game.wait_for_scene("share")["link"]

    friend = embed(link.partition("#")[2])
    racing = friend.wait_until("state.rival_ticks")
    assert (racing["scene"], racing["level"]) == ("play", "Boing <b>")
    assert racing["rival_ticks"] == won["tick"]
    friend.wait_until(f"state.tick > {won['tick']}")
    before, at_flag = friend.python(GHOST.format(ticks=[won["tick"] - 1, won["tick"]]))
    assert before < at_flag == won["x"] * 256


def test_edits_outlast_a_reload_and_a_link(game):
    open_editor(game.open())
    for column in (3, 5, 7):
        game.click(*place_of(game, column, 8))
    game.press("Control+KeyZ")
    open_editor(game.reload())
    draft = saved_level(game)
    assert draft.rows[8].rstrip(".") == "...#.#"

    game.page.evaluate("location.hash = 'play=1-1'")
    game.wait_for_scene("play")
    assert saved_level(open_editor(game.open())) == draft


def test_typing_a_title_works_no_tools(game):
    open_editor(game.open())
    before, cursor = saved_level(game), game.state()["cursor"]
    choose(game, "Menu", "Level settings", "Title")
    game.page.keyboard.type("wasd fix 12")
    game.press("Enter", "Escape", "Escape")
    assert (game.state()["tool"], game.state()["cursor"]) == ("pencil", cursor)
    assert saved_level(game) == before._replace(title="wasd fix 12")


def test_files_open_by_picker_and_by_drop(game, tmp_path):
    open_editor(game.open())
    (tmp_path / "picked.toml").write_text("title = 'Picked'\nmap = 'P.F'")
    with game.page.expect_file_chooser() as chooser:
        choose(game, "Menu", "Open a file")
    chooser.value.set_files(tmp_path / "picked.toml")
    game.wait_until("state.scene === 'editor' && state.level === 'Picked'")
    game.page.evaluate(DROP, "title = 'Dropped'\nmap = 'F*P'")
    game.wait_until("state.level === 'Dropped'")
    assert saved_level(game).rows == ("F*P",)


def test_fingers_alone_draw_pinch_play_and_leave(new_game):
    game = new_game(has_touch=True, viewport={"width": 844, "height": 390}).open()
    open_editor(game, game.tap)
    game.touch({0: place_of(game, 4, 8)})
    game.touch({0: place_of(game, 7, 8)})
    game.touch({})
    game.touch({0: (100, 60), 1: (260, 60)})
    game.touch({0: (135, 60), 1: (225, 60)})
    game.touch({})
    assert game.state()["zoom"] == 8
    choose(game, "Play", press=game.tap)
    game.wait_for_scene("play")
    choose(game, "Edit", press=game.tap)
    game.wait_for_scene("editor")
    assert [row.rstrip(".") for row in saved_level(game).rows[:11] if "#" in row] == ["....####"]
    choose(game, "Menu", "Title screen", press=game.tap)
    game.wait_for_scene("title")
