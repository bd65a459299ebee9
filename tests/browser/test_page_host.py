"""The canvas host on its own, with the game stopped."""

import pygame
import pytest
from PIL import Image, ImageChops

from game.assets import PROJECT
from game.hosts.host import FILE_LIMIT
from game.hosts.pygame_painter import Painter
from game.view.atlas import COLOURS
from tests.browser.driver import CONTEXT, Game

EVERY_OPERATION = """
from game.view import atlas
from game.view.draw import *

nest, logo = atlas.SPRITES["nest"][0], atlas.SPRITES["logo"][0]
inner, stamp = Stamp(8, 8), Stamp(40, 30)
inner.rect(0, 0, 20, 20, 0x123456)
stamp.sprite(nest, -4, 2)
stamp.stamp(inner, 1, 1)
picture = DrawList()
picture.clip(3, 2, 370, 200)
picture.sprite(logo, 250, 180)
picture.origin(-7, 9)
picture.stamp(stamp, 30, 30)
picture.ink(0xFF8800)
picture.sprite(nest, 100, 20)
picture.stretch(nest, 200, 20, 96, 64)
picture.rect(5, 100, 30, 7, 0x00FF77)
picture.ink()
picture.stretch(nest, 10, 120, 144, 32)
picture.stretch(nest, -5, 160, 61, 23)
picture.alpha(100)
picture.clip(150, 100, 100, 60)
picture.rect(0, 0, 200, 200, 0x00FF77)
picture.sprite(logo, 100, 100)
picture.stamp(stamp, 220, 130)
picture.alpha()
picture.clip()
picture.sprite(atlas.GLYPHS["A"], 300, 150)
picture.sprite(atlas.GLYPHS["\\u52a0"], 320, 150)
below = DrawList()
below.rect(0, 0, 100, 200, 0x884422)
below.sprite(logo, 50, 70)
layers = [Layer(below, Box(5, 7, 700, 400), 3), Layer(picture, Box(0, 0, 767, 431), 2)]
"""
# Two layers, of which each call of `change` alters one step, or swaps it with another.
SMALL_CHANGES = """
from game.levels.rng import Rng
from game.view.atlas import SPRITES
rng = Rng(5)

def step():
    box = rng.randint(0, 300), rng.randint(-9, 200), rng.randint(1, 90), rng.randint(1, 40)
    return rng.choice([
        ("rect", *box, rng.randint(0, 0xFFFFFF)),
        ("sprite", rng.choice(SPRITES["bird.run"]), *box[:2]),
        ("stretch", SPRITES["bird.run"][0], *box),
        rng.choice([("alpha", 90), ("alpha",), ("ink", 255), ("ink",), ("origin", 0, box[3])]),
        rng.choice([("clip", 0, box[1], 300, 99), ("clip",)]),
    ])

steps = [[step() for _ in range(count)] for count in (30, 8)]

def change():
    global layers
    layers = []
    for own in steps:
        at = rng.randint(0, len(own) - 1)
        own[at], own[at - 1] = rng.choice([(step(), own[at - 1]), (own[at - 1], own[at])])
        layers.append(Layer(DrawList(), Box(0, 0, 768, 430), 2))
        for name, *values in own:
            getattr(layers[-1].picture, name)(*values)
"""
STACKED = """
from game.view.draw import *
layers = [Layer(DrawList(), Box(8 * depth, 0, 198, 18), 2) for depth in range(3)]
for at in range(30):
    layers[at % 3].picture.rect(3 * at, at % 5, 9, 2, at * 0x080503)
"""
BLEND_ROUNDING = 3
FAKE_PADS = """let plugged = [];
    navigator.getGamepads = () => plugged;
    Object.defineProperty(window, "pads", {
        get: () => plugged,
        set: (pads) => ((plugged = pads), dispatchEvent(new Event("gamepadconnected"))),
    });"""
PAD = """pads = [null, {
    connected: true, mapping: "standard", axes: [-0.5, 1], buttons: [{}, {pressed: true}] }]"""
UNMAPPED_PAD = """pads = [{
    connected: true, mapping: "", id: "Old pad", axes: [0, 0, 0, 1.286], buttons: [{}, {}] }]"""
SPY_ON_UPLOADS = """() => {
    window.uploads = [];
    for (const [depth, canvas] of document.querySelectorAll("canvas").entries()) {
        const context = canvas.getContext("2d"), { putImageData } = context;
        context.putImageData = (...all) => (uploads.push(depth), putImageData.apply(context, all));
    }
}"""
# The game asks for the picker when it hears of a press, and the page notes when that happens.
PICK_ON_PRESS = """
def events(self, events=CanvasHost.events):
    news = events(self)
    if any(event[0] == "up" or event[:2] == ("Enter", True) for event in news if event):
        self.files.pick()
    return news

CanvasHost.events = events
"""
SPY_ON_PICKER = """() => {
    let gesture;
    for (const type of ["keydown", "pointerup", "touchend"]) {
        addEventListener(type, (event) => gesture = event, true);
    }
    window.asked = [];
    document.getElementById("picker").click = () => asked.push(gesture.eventPhase && gesture.type);
}"""
SPY_ON_AUDIO = """window.started = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...when) {
        started.push({ loop: this.loop, seconds: this.buffer.duration, end: this.loopEnd });
        start.apply(this, when);
    };"""


@pytest.fixture(scope="module")
def shared_game(browser, site):
    with browser.new_context(**CONTEXT, has_touch=True) as context:
        context.add_init_script(FAKE_PADS)
        game = Game(context.new_page(), site).open().take_over()
        game.page.wait_for_load_state("networkidle")  # for the Chinese glyphs
        yield game


@pytest.fixture
def game(shared_game):
    shared_game.page.focus("#screen")
    shared_game.heard()
    yield shared_game
    assert not shared_game.errors and not shared_game.failure()


def difference_between_hosts(game, drawing):
    game.python(drawing)
    game.frames()
    browser = game.screenshot()
    assert len(browser.getcolors(2**16)) > 10

    exec(drawing, scope := {})
    surface = pygame.Surface(browser.size)
    Painter().paint_layers(scope["layers"], surface)
    desktop = Image.frombytes("RGB", browser.size, pygame.image.tobytes(surface, "RGB"))
    return ImageChops.difference(browser, desktop)


def test_both_hosts_draw_the_same_picture_but_for_rounding_in_blends(game):
    difference = difference_between_hosts(game, EVERY_OPERATION)
    assert max(most for _, most in difference.getextrema()) <= BLEND_ROUNDING


def test_both_hosts_draw_exactly_the_same_opaque_picture(game):
    opaque = EVERY_OPERATION.replace("picture.alpha(100)", "")
    assert difference_between_hosts(game, opaque).getbbox() is None


OUTSIDE_ART = """
from game.sim.compiled_level import CompiledLevel
from game.sim.level import Level
from game.sim.world import World
from game.view.draw import Box, DrawList, Layer
from game.view.world_view import WorldView

codes = {ord(glyph): REGISTRY.character(name) for glyph, name in LEGEND.items()}
world = World(CompiledLevel(Level(tuple(row.translate(codes) for row in ROWS), registry=REGISTRY)))
picture = DrawList()
WorldView(world, high_contrast=True).draw(picture, world, 1)
layers = [Layer(picture, Box(0, 0, 768, 432), 2)]
"""


def test_both_hosts_draw_the_art_of_pieces_from_outside(game):
    definitions = (PROJECT / "tests" / "outside.py").read_text("utf-8")
    difference = difference_between_hosts(game, definitions + OUTSIDE_ART)
    assert max(most for _, most in difference.getextrema()) <= BLEND_ROUNDING
    shown = {int.from_bytes(bytes(colour)) for _, colour in game.screenshot().getcolors(2**16)}
    assert {COLOURS[name] for name in ("pink", "orange", "red", "wine")} <= shown


def test_a_picture_that_is_changed_bit_by_bit_is_the_one_painted_afresh(game):
    game.python(SMALL_CHANGES)
    for _ in range(8):
        for _ in range(4):
            game.python("change()")
            game.frames()
        patched = game.screenshot()
        game.python("kept, layers = layers, []")
        game.frames()
        game.python("layers = kept")
        game.frames()
        assert ImageChops.difference(patched, game.screenshot()).getbbox() is None
    assert len(patched.getcolors(2**16)) > 10


def test_an_upper_layer_may_turn_opaque_and_back(game):
    for opaque in (True, False):
        drawing = f"{STACKED}\nlayers[1] = layers[1]._replace(opaque={opaque})"
        drawing += "\nlayers[1].picture.rect(0, 0, 99, 9, 255)" * opaque
        assert difference_between_hosts(game, drawing).getbbox() is None


def test_only_a_layer_that_changed_is_uploaded(game):
    game.python(EVERY_OPERATION)
    game.frames()
    game.page.evaluate(SPY_ON_UPLOADS)
    for change in ("picture.rect(9, 0, 5, 5, 1)", "below.rect(0, 0, 5, 5, 1)"):
        game.python(change)
        game.frames(3)
    assert game.page.evaluate("uploads") == [1, 0]
    game.python("layers = layers[:1]")
    game.frames()
    assert game.page.locator("canvas").count() == 1


def test_keys_go_by_place_repeat_only_as_shortcuts_and_are_never_left_held(game):
    for _ in range(2):
        game.page.keyboard.down("KeyA")
    game.page.keyboard.up("KeyA")
    assert game.heard() == [
        ["Key", "KeyA", True, "a"],
        ["Shortcut", "a", False, False, False],
        ["Shortcut", "a", False, False, True],
        ["Key", "KeyA", False, ""],
    ]

    with game.holding("MetaLeft"):
        game.page.keyboard.down("KeyZ")  # macOS never sends this release
    assert ["Key", "KeyZ", False, ""] in game.heard()


@pytest.mark.parametrize(
    ("code", "key", "letter"),
    [("KeyY", "z", "z"), ("KeyW", "z", "z"), ("KeyZ", "я", "z"), ("KeyD", "Process", "d")],
    ids=["QWERTZ", "AZERTY", "Russian", "input method"],
)
def test_shortcuts_go_by_letter_and_are_kept_from_the_browser(game, code, key, letter):
    press = {"code": code, "key": key, "ctrlKey": True, "cancelable": True}
    assert not game.page.evaluate("it => dispatchEvent(new KeyboardEvent('keydown', it))", press)
    *_, pressed, shortcut = game.heard()
    assert (pressed[:3], shortcut) == (
        ["Key", code, True],
        ["Shortcut", letter, True, False, False],
    )


def test_the_browser_keeps_its_own_shortcuts_and_a_way_out(game):
    game.page.evaluate("addEventListener('keydown', (e) => window.cancelled = e.defaultPrevented)")

    def cancelled(key):
        game.page.keyboard.press(key)
        return game.page.evaluate("cancelled")

    assert all(map(cancelled, ["Space", "ArrowDown", "Tab", "F11", "Control+KeyZ", "Control+KeyS"]))
    assert not any(map(cancelled, ["F6", "Control+KeyL", "Control+Minus", "Shift+Tab"]))


def test_mouse_wheel_and_fingers_arrive_in_device_pixels(game):
    game.click(10, 20, "right")
    game.page.mouse.wheel(0, 200)
    game.frames(5)
    assert game.heard()[-3:] == [
        ["Pointer", "down", -1, 10, 20, 2],
        ["Pointer", "up", -1, 10, 20, 2],
        ["Wheel", 2, 0, 200],
    ]
    with game.holding("Control"):
        game.page.mouse.wheel(0, -10)
        game.frames(5)
    assert ["Zoom", pytest.approx(1.1, abs=0.01)] in game.heard()
    game.touch({0: (5, 5), 1: (300, 100)})
    game.touch({1: (300, 100)})
    first, second, lifted = (event for event in game.heard() if event[1] != "move")
    assert (first[3:5], second[3:5]) == ([5, 5], [300, 100])
    assert first[2] != second[2]
    assert lifted[1:3] == ["up", first[2]]


def test_unplugging_a_gamepad_releases_it(game):
    game.page.evaluate(PAD)
    assert game.heard() == [["Key", "Pad1", True, ""], ["Stick", -0.5, 1]]
    game.page.evaluate("pads = []")
    assert game.heard() == [["Key", "Pad1", False, ""], ["Stick", 0, 0]]


def test_a_pad_of_unknown_layout_says_so_and_presses_no_standard_button(game):
    game.page.evaluate(UNMAPPED_PAD)
    assert game.heard() == [["UnmappedPad", "Old pad"]]
    game.page.evaluate("pads[0].buttons[1].pressed = true; pads[0].axes = [0, 0, -1, 0.714]")
    assert [event[1] for event in game.heard()] == ["Joy1", "JoyAxis2-", "JoyLeft"]
    game.page.evaluate("pads = []")


def test_typing_goes_to_the_field_and_not_to_the_game(game):
    game.python("host.text.show_field(Box(20, 30, 200, 44), 'old', 'Title', True)")
    game.page.keyboard.type("wasd 小鸟")
    game.python("host.text.show_field(Box(20, 120, 200, 44), 'old', 'Title', True)")
    assert game.page.get_by_label("Title").bounding_box()["y"] == 120
    game.press("Enter")
    assert game.heard() == [["Key", "Enter", True, ""], ["Key", "Enter", False, ""]]
    go = {"key": "Enter", "code": "", "bubbles": True}  # as Android's soft keyboard sends it
    game.page.dispatch_event("#field", "keydown", go)
    assert game.heard() == [["Key", "Enter", True, ""]]
    assert game.python("host.text.field_text()") == "wasd 小鸟"
    game.python("host.text.hide_field()")
    game.press("KeyW")
    assert game.heard()[0] == ["Key", "KeyW", True, "w"]


def test_labels_and_announcements_are_text_and_never_markup(game):
    game.python("""words = "<img src=x> שלום"
layers = [Layer(DrawList(), Box(0, 0, 700, 400), 2)]
layers[0].picture.label(Label(words, Box(10, 20, 100, 12), 0xFFFFFF, "left"))
host.text.announce(words, "zh-Hans")""")
    game.frames()
    for part in ("#labels [dir]", "[role=status] > [lang=zh-Hans]"):
        assert game.page.text_content(part) == "<img src=x> שלום"
    box = game.page.locator("#labels [dir]").bounding_box()
    assert box == {"x": 20, "y": 40, "width": 200, "height": 24}


def test_storage_keeps_to_its_own_keys_and_reports_being_full(game):
    game.page.evaluate("localStorage.clear(); localStorage.setItem('other', 'game')")
    assert game.python("""host.storage.store("a", "鸟")
host.storage.store("b", ""); host.storage.store("b", None)
[host.storage.load("a"), host.storage.load("b"), host.storage.stored_keys()]""") == [
        "鸟",
        None,
        ["a"],
    ]
    with pytest.raises(Exception, match="StorageError"):
        game.python("host.storage.store('a', 'x' * 20_000_000)")
    assert game.python("host.storage.load('a')") == "鸟"


def test_persistent_storage_is_asked_for_once(game):
    game.evaluate("window.asked = 0; void (navigator.storage.persist = async () => ++asked < 0)")
    assert game.python("host.storage.persist(); host.storage.persist(); host.storage.lasts()")
    assert game.evaluate("asked") == 1


def test_files_come_in_cut_to_the_limit_and_go_out_whole(game, tmp_path):
    (tmp_path / "big.toml").write_bytes(bytes(range(256)) * (FILE_LIMIT // 255))
    with game.picking(tmp_path / "big.toml"):
        game.python("host.files.pick()")
    while not game.python("[event for event in heard if event[0] == 'OpenedFile'] != []"):
        game.frames()
    name, size, intact = game.python("""_, name, content, _ = heard[-1]
name, len(content), content[:256] == bytes(range(256))""")
    assert (name, size, intact) == ("big.toml", FILE_LIMIT + 1, True)

    with game.page.expect_download() as download:
        game.python("host.files.save('hop.toml', 'title = \"鸟\"')")
    assert download.value.suggested_filename == "hop.toml"
    assert download.value.path().read_text("utf-8") == 'title = "鸟"'


def test_links_point_at_the_page_and_only_the_users_changes_of_address_are_heard(game):
    assert game.python("host.sharing.url") == game.url
    game.page.evaluate("location.hash = 'play=1-2'")
    assert game.heard() == [["Address", "play=1-2", ""]]
    game.python(
        "host.history.set_address('map', 'a', True); host.history.set_address('', 'b', False)"
    )
    assert (game.heard(), game.page.evaluate("location.href")) == ([], game.url)
    game.page.go_back()
    assert game.heard() == [["Address", "play=1-2", ""]]
    game.python("host.history.move(1)")
    game.wait_until("history.state")
    assert game.heard() == [["Address", "", "b"]]


def test_the_game_answers_a_press_before_its_event_has_been_handled(new_game):
    game = new_game(has_touch=True).open().take_over()
    game.python(PICK_ON_PRESS)
    game.page.evaluate(SPY_ON_PICKER)
    game.click(5, 5)
    game.tap(5, 5)
    game.press("Enter")
    assert game.page.evaluate("asked") == ["pointerup", "touchend", "keydown"]


def test_an_added_sound_plays_in_place_of_ours(new_game):
    game = new_game()
    game.page.add_init_script(SPY_ON_AUDIO)
    game.open().take_over().python("host.audio.play_music('meadow')")
    game.press("KeyQ")
    game.page.wait_for_function("started.length > 0")
    game.python("from array import array")
    game.python("host.audio.add_sound('jump', array('h', [0, 9000] * 11_025), 22_050)")
    game.python("host.audio.play_sound('jump')")
    assert game.page.evaluate("started[1].seconds") == 1


@pytest.mark.parametrize("ogg", [True, False])
def test_sounds_play_and_music_loops_with_or_without_ogg(new_game, ogg):
    game = new_game()
    game.page.add_init_script(SPY_ON_AUDIO)
    if not ogg:
        game.page.add_init_script("HTMLMediaElement.prototype.canPlayType = () => ''")
    game.open().take_over().python("host.audio.play_music('meadow')")
    with game.page.expect_response(f"**/meadow.{'ogg' if ogg else 'mp3'}"):
        game.press("KeyQ")
    game.page.wait_for_function("started.length > 0")
    game.python("host.audio.play_music('meadow'); host.audio.play_sound('jump')")
    game.page.wait_for_function("started.length > 1")
    music, sound = game.page.evaluate("started")
    loop = game.page.evaluate("ledgelingLoading.release.audio.music.meadow")
    assert music["loop"] and not sound["loop"]
    if ogg:
        assert music["seconds"] == pytest.approx(loop["loop_length"], abs=0.01)
    else:
        assert music["end"] == loop["loop_start"] + loop["loop_length"] < music["seconds"]
