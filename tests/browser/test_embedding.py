"""The game inside somebody else's page."""

from game.store.backup import read_backup

BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied", "SecurityError"); } })"""
SPY_ON_INSTALL = "(navigator.serviceWorker ?? {}).register = async () => window.installed = true"
# Chromium has no share sheet on Linux. This one fails with `window.refusal`.
FAILING_SHARE_SHEET = """navigator.canShare = () => true;
navigator.share = () => Promise.reject(new DOMException("", refusal));"""


def walk(game):
    start = game.wait_for_scene("play")["x"]
    with game.holding("ArrowRight"):
        game.wait_until(f"state.x > {start + 4}")


def test_the_game_leaves_the_keyboard_with_the_outer_page_until_it_is_clicked(embed):
    game = embed()
    game.page.keyboard.type("a comment")
    assert game.page.input_value("#outside") == "a comment"
    assert game.state()["scene"] == "title"
    game.click(2, 2)
    assert game.evaluate("document.hasFocus()")


def test_keys_work_after_clicking_away_and_back(embed):
    game = embed().choose("Play")
    walk(game)
    game.page.keyboard.down("ArrowLeft")
    game.page.click("#outside")
    game.wait_for_scene("pause")
    game.page.keyboard.up("ArrowLeft")
    game.hesitate()
    game.choose("Resume")
    walk(game)  # impossible if left were still held

    game.press("ArrowDown", "Space", "PageDown", "End")
    game.page.mouse.wheel(0, 500)
    game.frames(10)
    assert game.page.evaluate("scrollY") == 0


def test_plays_with_storage_and_gamepads_forbidden(embed):
    game = embed(allow="gamepad 'none'", before=BLOCK_STORAGE).choose("Play")
    refusal = "() => { try { navigator.getGamepads() } catch (error) { return error.name } }"
    assert game.frame.evaluate(refusal) == "SecurityError"
    walk(game)


def test_a_framed_game_has_no_address_adds_no_history_and_does_not_install(embed):
    game = embed(before=SPY_ON_INSTALL).wait_for_extras().take_over()
    steps = game.evaluate("history.length")
    assert game.python("host.history.set_address('map', 'mark', True), host.sharing.url") == [
        False,
        "",
    ]
    assert game.evaluate("[history.length, window.installed]") == [steps, None]


def test_fullscreen_is_switched_by_a_click(embed):
    game = embed().choose("More", "Settings", "Display", "Switch fullscreen")
    game.wait_until("document.fullscreenElement")
    game.hesitate()
    game.choose("Switch fullscreen").wait_until("!document.fullscreenElement")


def test_without_fullscreen_there_is_no_button_for_it(embed):
    game = embed(allow="").choose("More", "Settings", "Display")
    game.target("High contrast")
    assert "Switch fullscreen" not in game.targets()
    game.press("F11")
    assert not game.evaluate("document.fullscreenElement")


def test_where_downloads_are_blocked_nothing_is_called_saved_and_the_backup_can_be_copied(embed):
    game, downloads = embed(same_site=True, sandbox="allow-scripts allow-same-origin"), []
    game.page.on("download", downloads.append)
    game.choose("More", "Settings", "Saved progress", "Save a backup")
    assert "Saved" not in game.wait_until("state.toast.includes('backup.txt')")["toast"]
    game.choose("No file?", "Copy").wait_until("state.toast === 'Copied.'")
    assert read_backup(game.evaluate("field.value")).results == {}
    assert not downloads


def test_a_share_sheet_that_is_refused_says_so_and_one_that_is_closed_does_not(embed):
    game = embed(before=FAILING_SHARE_SHEET).take_over()
    for refusal, expected in (("AbortError", []), ("NotAllowedError", [["ShareRefused"]])):
        game.evaluate(f"window.refusal = {refusal!r}")
        game.python("host.sharing.share('Hop', 'a code')")
        assert game.heard() == expected
