"""What browsers allow only after a real press, in each engine, in a tab and in itch.io's frame.

No test here grants a permission.
"""

import json

import pytest

from tests.browser.webdriver import Firefox, WebKit

# The script runs in a page that has started, so it spies on prototypes.
SPY_ON_AUDIO = """(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...when) {
        if (this.loop) window.music = this.context;
        start.apply(this, when);
    };
})()"""
COLOURS_SHOWN = """new Set(new Uint32Array(document.querySelector("canvas")
    .getContext("2d").getImageData(0, 0, 400, 300).data.buffer)).size"""
OTHER_ENGINES = [
    pytest.param(Firefox, marks=pytest.mark.firefox),
    pytest.param(WebKit, marks=pytest.mark.webkit),
]


@pytest.fixture(scope="module", params=OTHER_ENGINES)
def engine(request, tmp_path_factory):
    with request.param.launch(tmp_path_factory.mktemp("browser")) as game:
        yield game


def use_sound_copy_picker_and_saves(game, folder):
    """The backup code goes through the clipboard and a file, and a setting outlasts a reload."""
    game.evaluate(SPY_ON_AUDIO)
    game.choose("More", "Settings")
    game.wait_until("window.music?.state === 'running' && music.currentTime > 0")

    game.choose("Saved progress", "Export as a code", "Copy")
    state = game.wait_until("state.toast === 'Copied.' || state.toast.includes('blocked')")
    assert state["toast"] == "Copied."
    game.press("Escape")
    game.wait_until("!state.toast")
    game.choose("Import a code")
    game.wait_until("document.activeElement.id === 'field'")
    with game.holding("Control"):
        game.press("v")
    game.wait_until(f"field.value === {json.dumps(state['link'])}")
    game.choose("Cancel")

    (folder / "backup.txt").write_text(state["link"])
    with game.picking(folder / "backup.txt"):
        game.choose("Open a backup")
    game.wait_for_scene("import")
    game.choose("Cancel")
    game.press("Escape")

    game.choose("Language")
    game.choose("简体中文")
    game.press("Escape")
    game.target("声音")
    game.reload().target("更多")
    game.evaluate("localStorage.clear()")


@pytest.mark.parametrize("framed", [False, True], ids=["tab", "frame"])
def test_sound_copy_picker_and_saves_in_other_engines(engine, framed, site, outer_page, tmp_path):
    engine.open(outer_page() if framed else site)
    assert engine.evaluate(COLOURS_SHOWN) > 8
    use_sound_copy_picker_and_saves(engine, tmp_path)
    engine.take_over()
    assert engine.python("host.storage.lasts()") == isinstance(engine, Firefox)


def test_sound_copy_picker_and_saves_in_a_frame_in_chromium(embed, tmp_path):
    # Playwright's contexts are private windows, where a frame from another site gets no storage.
    use_sound_copy_picker_and_saves(embed(same_site=True), tmp_path)


def test_other_engines_walk_and_jump(engine, site):
    start = engine.open(f"{site}#play=ledges/1-1").wait_for_scene("play")
    with engine.holding("ArrowRight"):
        engine.wait_until(f"state.x > {start['x'] + 16}")
    with engine.watching_for("state.state === 'jump'"):
        engine.press(" ")
