"""The trimmed runtime, the memory that a page keeps for its next visit, and resting."""

import pytest

from game.strings import say

KEPT = """(async () => {
    const name = (await caches.keys()).find((it) => it.startsWith("ledgeling-memory"));
    const cache = name && (await caches.open(name));
    const requests = cache ? await cache.keys() : [];
    return requests.length === 1 && { cache, requests };
})()"""
# Each start has a new seed for its hashes, unless it goes on from kept memory.
SEED = "hash('seed')"
COUNT_FRAMES = """
from game.app import App
frames, frame = [], App.frame
App.frame = lambda self, now: (frames.append(now), frame(self, now))
"""
TRY = """
def outcome(code):
    try:
        return eval(code, {"unicodedata": __import__("unicodedata")})
    except Exception as error:
        return type(error).__name__
"""


def wait_until_kept(game):
    while not game.evaluate(f"{KEPT}.then(Boolean)"):
        game.frames()
    return game


def test_a_repeat_visit_goes_on_from_kept_memory_and_carries_nothing_else_over(game):
    wait_until_kept(game.open("play=ledges/1-1"))
    seed, noise = game.python(f"import os; left = 1; {SEED}, os.urandom(8).hex()")
    assert game.open().state()["scene"] == "title"
    again, other = game.python(f"import os; {SEED}, os.urandom(8).hex()")
    assert again == seed and other != noise and not game.python("'left' in globals()")
    game.wait_for_extras().choose("Make a level").wait_for_scene("editor")


@pytest.mark.parametrize("damage", ["all.slice(0, 9)", "all.slice(0, 3e6)", "all.fill(7, 4e6)"])
def test_damaged_memory_is_passed_over(game, damage):
    seed = wait_until_kept(game.open()).python(SEED)
    game.evaluate(f"""{KEPT}.then(async ({{ cache, requests }}) => {{
        for (const request of requests) {{
            const old = await cache.match(request);
            const all = new Uint8Array(await old.arrayBuffer());
            await cache.put(request, new Response({damage}, {{ headers: old.headers }}));
        }}
    }})""")
    assert game.open("play=ledges/1-1").python(SEED) != seed
    with game.holding("ArrowRight"):
        game.wait_until("state.tick > 5")


def test_what_the_runtime_has_lost_raises_and_the_rest_of_unicode_stays(game):
    game.open().wait_for_extras().python(TRY)
    for code, expected in {
        "'中'.encode('gb2312')": "LookupError",
        "__import__('_codecs_jp')": "ModuleNotFoundError",
        "unicodedata.name('a')": "AttributeError",
        r"b'\\N{DASH}'.decode('unicode_escape')": "LookupError",
        "unicodedata.normalize('NFKC', '\uff11e\u0301\ufb01\u1112\u1161')": "1\xe9fi\ud558",
        "unicodedata.category('\U0001f424'), '\xdf\u044f'.upper()": ["So", "SS\u042f"],
        "str(__import__('inspect').signature(lambda a, b=1: 0))": "(a, b=1)",
    }.items():
        assert game.python(f"outcome({code!r})") == expected, code


def test_a_paused_game_rests_and_wakes_at_the_next_key(game):
    game.open("play=ledges/1-1").python(COUNT_FRAMES)
    with game.holding("ArrowRight"):
        game.wait_until("state.tick > 5")
    game.press("Escape")
    focus = game.wait_for_scene("pause")["focus"]
    for _ in range(20):
        game.python("frames.clear()")
        game.frames(30)
        if resting := game.python("len(frames)") < 20:
            break
    assert resting
    game.press("ArrowDown")
    assert game.state()["focus"] != focus


@pytest.mark.parametrize(("locale", "language"), [("en-GB", "en"), ("zh-CN", "zh-Hans")])
@pytest.mark.parametrize("by_touch", [False, True])
def test_the_loading_page_shows_the_controls_of_the_device(new_game, locale, language, by_touch):
    game = new_game(locale=locale, has_touch=by_touch, viewport={"width": 320, "height": 568})
    game.page.route("**/*.xz", lambda _: None)
    game.page.goto(game.url)
    shown = game.page.inner_text("#controls")
    assert all(say(language, f"page.{name}") in shown for name in ("move", "jump", "swoop"))
    assert ("Space" in shown) == ("X" in shown) != by_touch
    assert "Shift" not in shown
    assert game.page.evaluate("controls.scrollWidth <= controls.clientWidth")
