"""The game inside somebody else's page."""

BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied", "SecurityError"); } })"""
SPY_ON_INSTALL = "(navigator.serviceWorker ?? {}).register = async () => window.installed = true"
SPY_ON_AUDIO = """window.AudioContext = class extends AudioContext {
    constructor() { super(); window.audio = this; } }"""


def walk(game):
    start = game.wait_for_scene("play")["x"]
    with game.holding("ArrowRight"):
        game.wait_until(f"state.x > {start + 4}")


def test_keys_work_at_once_and_after_clicking_away_and_back(embed):
    game = embed("play=1-1")
    walk(game)
    game.page.keyboard.down("ArrowLeft")
    game.page.click("#outside")
    game.wait_for_scene("pause")
    game.page.keyboard.up("ArrowLeft")
    game.click(2, 2)
    if game.state()["scene"] == "pause":
        game.press("Escape")
    walk(game)  # impossible if left were still held

    game.press("ArrowDown", "Space", "PageDown", "End")
    game.page.mouse.wheel(0, 500)
    game.frames(10)
    assert game.page.evaluate("scrollY") == 0


def test_plays_with_storage_and_gamepads_forbidden(embed):
    game = embed("play=1-1", allow="gamepad 'none'", before=BLOCK_STORAGE)
    refusal = "() => { try { navigator.getGamepads() } catch (error) { return error.name } }"
    assert game.frame.evaluate(refusal) == "SecurityError"
    walk(game)


def test_a_framed_game_has_no_address_or_clipboard_and_does_not_install(embed):
    game = embed(before=SPY_ON_INSTALL).take_over()
    game.click(2, 2)
    game.heard()
    assert game.python("host.copy('code'); host.share_url") == ""
    game.frames(5)
    assert game.heard() == [["Copied", False]]
    assert game.frame.evaluate("window.installed") is None


def test_a_gesture_unlocks_sound_and_fullscreen(embed):
    game = embed(before=SPY_ON_AUDIO).take_over()
    assert game.frame.evaluate("window.audio") is None
    game.click(2, 2)
    game.frame.wait_for_function("audio.state === 'running'")
    game.python("host.toggle_fullscreen()")
    game.frame.wait_for_function("document.fullscreenElement")
    game.python("host.toggle_fullscreen()")
    game.frame.wait_for_function("!document.fullscreenElement")


def test_refused_fullscreen_changes_nothing(embed):
    game = embed(allow="").take_over()
    game.click(2, 2)
    game.python("host.toggle_fullscreen()")
    game.frames(5)
    assert game.frame.evaluate("[document.fullscreenEnabled, document.fullscreenElement]") == [
        False,
        None,
    ]
