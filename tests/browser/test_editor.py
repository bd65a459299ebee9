"""The editor in Chromium, by real mouse, keys and fingers."""

from game.levels.files.level_file import parse_level
from game.levels.links.link import parse_address

DROP = """(text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "dropped.toml"));
    const options = { dataTransfer, bubbles: true, cancelable: true };
    document.getElementById("screen").dispatchEvent(new DragEvent("drop", options));
}"""


def open_editor(game):
    game.choose("Make a level").wait_for_scene("editor")
    game.hesitate()
    return game


def place_of(game, column, row):
    state = game.state()
    (left, top, _, _), cell = state["grid"], state["cell"]
    return left + (column + 0.5) * cell, top + (row + 0.5) * cell


def saved_level(game):
    with game.page.expect_download() as download:
        game.press("Control+KeyS")
    return parse_level(download.value.path().read_text("utf-8"))


def test_mouse_and_keys_draw_undo_name_and_drop_and_it_outlasts_a_reload(game):
    open_editor(game.open())
    for column in (3, 5, 7, 9):
        game.click(*place_of(game, column, 8))
    with game.holding("Control", "KeyZ"):
        game.page.keyboard.down("KeyZ")  # a repeat
    game.choose("Menu", "Level settings", "Title")
    game.page.keyboard.type("wasd fix <b>")
    game.press("Enter", "Escape", "Escape")
    assert game.state()["tool"] == "pencil"

    game.reload().wait_for_scene("editor")
    draft = saved_level(game)
    assert (draft.title, draft.rows[8].rstrip(".")) == ("wasd fix <b>", "...#.#")
    game.page.evaluate(DROP, "title = 'Dropped'\nmap = 'F*P'")
    game.wait_until("state.level === 'Dropped'")


def test_a_thumb_draws_clears_and_shares_and_a_friend_races_it_in_a_frame(new_game, embed):
    phone = {"viewport": {"width": 375, "height": 553}, "device_scale_factor": 2}
    game = open_editor(new_game(has_touch=True, **phone).open())
    game.choose("Gem")
    for fingers in ({0: place_of(game, 4, 11)}, {0: place_of(game, 7, 11)}, {}):
        game.touch(fingers)
    for fingers in ({0: (60, 200), 1: (300, 200)}, {0: (120, 200), 1: (240, 200)}, {}):
        game.touch(fingers)
    assert game.state()["zoom"] == 8
    game.choose("Share")
    game.wait_for_scene("dialog")
    game.choose("Play").wait_for_scene("play")
    game.touch({0: game.target("right")})
    won = game.wait_until("state.outcome === 'won'")
    game.touch({})
    game.wait_for_scene("ask")
    game.hesitate()
    link = game.choose("OK").wait_for_scene("share")["link"]
    assert parse_address(link).level.rows[11].startswith("..P.****.")

    friend = embed(link.partition("#")[2], is_new=True)
    racing = friend.choose("Skip").wait_until("state.rival_ticks")
    assert (racing["level"], racing["rival_ticks"]) == ("My level", won["tick"])
