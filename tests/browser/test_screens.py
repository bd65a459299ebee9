"""What `state()` says of the picture and the targets, against the page itself."""

import pytest
import zxingcpp

from game.levels.links.link import encode
from game.levels.reference import LevelRef
from game.levels.sources import parse_source
from tests.browser.driver import middle
from tests.scenes.console import DEVICES

FINGER = 44  # CSS pixels
LAYER_BOXES = """[...document.querySelectorAll("#layers > div")]
    .map((layer) => layer.getBoundingClientRect())
    .map(({ x, y, width, height }) => [x, y, width, height])"""
PUBLIC = "https://ledgeling.example/"


def options(device):
    viewport = {"width": device.width, "height": device.height}
    touch = {"has_touch": device.touch, "is_mobile": device.touch}
    return {"viewport": viewport, "device_scale_factor": device.ratio, **touch}


def assert_true_to_the_page(game, device):
    state = game.state()
    assert pytest.approx(state["view"], abs=0.1) in game.evaluate(LAYER_BOXES)
    assert state["targets"]
    for target in state["targets"]:
        x, y, width, height = (target[side] for side in ("x", "y", "width", "height"))
        assert 0 <= x <= device.width - width + 0.5 and 0 <= y <= device.height - height + 0.5
        assert not device.touch or min(width, height) >= FINGER - 0.01, target
    return state


@pytest.mark.parametrize("device", DEVICES.values(), ids=DEVICES)
def test_the_view_and_the_targets_are_where_the_state_says(new_game, device):
    game = new_game(**options(device)).open()
    title = assert_true_to_the_page(game, device)
    assert title["view"] == pytest.approx([0, 0, device.width, device.height], abs=0.5)

    play = game.targets()["Play"]
    x, _ = middle(play)
    game.point_at(x, play["y"] - 2)
    assert game.state()["scene"] == "title"
    game.point_at(x, play["y"] + 2)
    game.wait_for_scene("play")

    _, _, width, height = assert_true_to_the_page(game, device)["view"]
    assert width == pytest.approx(device.width, abs=0.5)
    assert height >= device.height / (2 if device.height > device.width else 1) - 0.5
    assert game.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]


def test_a_qr_code_on_the_screen_holds_the_link(new_game, built):
    def serve(route):
        route.fulfill(path=built / (route.request.url.removeprefix(PUBLIC) or "index.html"))

    game = new_game(PUBLIC, **options(DEVICES["small-phone"]))
    game.page.route(f"{PUBLIC}**", serve)  # a loopback address gets no QR code
    game.open("endless=7").wait_for_scene("play")
    game.press("Escape")
    game.choose("Share these levels")
    link = game.wait_for_scene("share")["link"]
    game.choose("QR code").wait_for_scene("qr")
    game.hesitate()
    assert [code.text for code in zxingcpp.read_barcodes(game.screenshot())] == [link]
    assert link == f"{PUBLIC}#{encode(LevelRef(source=parse_source('endless=7')))}"


@pytest.mark.parametrize("name", ["narrow-phone", "sideways-phone"])
def test_the_loading_page_fills_the_screen_and_its_failure_fits(new_game, name):
    device = DEVICES[name]
    game = new_game(may_fail=True, **options(device))
    game.page.route("**/*.xz", lambda route: route.abort())
    game.page.goto(game.url)
    retry = game.page.wait_for_selector("#retry").bounding_box()
    assert retry["height"] >= FINGER and 0 < retry["y"] < device.height - retry["height"]
    art = game.page.eval_on_selector(
        "#loading img", "it => [it.width, it.height, it.naturalHeight > it.naturalWidth]"
    )
    assert art == [device.width, device.height, device.height > device.width]


def test_the_calendar_opens_from_the_late_download_and_a_daily_level_without_it(game):
    game.open("calendar").wait_for_scene("calendar")
    game.page.route("**/extras.tar.gz", lambda route: route.abort())
    game.open("daily=2027-01-04").wait_for_scene("play")
