"""One race, passed round three fresh browsers."""

import json

from PIL import Image

from game.levels.links.link import encode
from game.levels.reference import LevelRef
from tests.rooms import room

LEVEL = room("..P" + "." * 12 + "F " + "#" * 16)._replace(title="Dash", rules="winged")
PHONE = {"viewport": {"width": 375, "height": 553}, "device_scale_factor": 2, "has_touch": True}
SETTLED = "state.standings?.length === {} && state.standings.every((it) => it.ticks)"
# Headless Chromium has no share sheet. This one notes whether a real press called it.
SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async ({ text, files = [] }) => {
    window.sent = { text, pressed: navigator.userActivation.isActive, file: files[0] };
};"""
PLAYED = """new Promise((resolve, reject) => {
    const video = Object.assign(document.createElement("video"), { muted: true, onerror: reject });
    video.onended = () => resolve([video.videoWidth, video.currentTime]);
    video.src = URL.createObjectURL(sent.file);
    video.play();
})"""


def fly_and_reply(game, name, button):
    game.wait_until("state.card && state.tick === 0")
    with game.holding("ArrowRight"):
        game.wait_for_scene("results")
    game.hesitate()
    game.choose(button)
    game.wait_until("document.activeElement.id === 'field'")
    game.page.keyboard.insert_text(name)
    game.press("Enter")
    game.hesitate()
    game.choose("Send…")
    sent = game.evaluate("sent")
    assert sent["pressed"] and sent["text"].startswith("🐤 Ledgeling Dash\n")
    return sent["text"]


def follow(game, post):
    game.evaluate(f"location.href = {json.dumps(post.splitlines()[-1])}")
    game.wait_for_scene("play")


def with_share_sheet(game):
    game.page.add_init_script(SHARE_SHEET)
    return game


def test_three_browsers_with_crossing_replies_end_with_the_same_standings(new_game):
    ann, bo, other_bo = (with_share_sheet(new_game(**it)) for it in ({}, PHONE, {}))
    first = fly_and_reply(ann.open(encode(LevelRef(LEVEL))), "<i>Ann", "Challenge a friend")
    replies = [
        fly_and_reply(game.open(first.rpartition("#")[2]), "Bo", "Reply") for game in (bo, other_bo)
    ]
    tables = []
    for game, posts in (ann, replies), (bo, replies[1:]), (other_bo, replies[:1]):
        for post in posts:
            follow(game, post)
            game.frames()
        tables.append(game.wait_until(SETTLED.format(3))["standings"])
    assert tables[0] == tables[1] == tables[2]
    assert sorted(it["name"] for it in tables[0]) == ["<i>Ann", "Bo", "Bo (2)"]
    ann.open().choose("Recent races", "Dash")
    assert ann.wait_until(SETTLED.format(3))["standings"] == tables[0]


def test_a_picture_is_saved_and_a_clip_is_sent(new_game):
    game = with_share_sheet(new_game()).open(encode(LevelRef(LEVEL)))
    post = fly_and_reply(game, "Аня", "Challenge a friend")
    game.choose("Picture").wait_until("state.message === 'Ready to pass on.'")
    with game.page.expect_download() as download:
        game.choose("Save")
    assert download.value.suggested_filename == "ledgeling-dash.png"
    with Image.open(download.value.path()) as picture:
        assert picture.size == (960, 720) and len(picture.getcolors(1 << 16)) > 20

    game.choose("Back", "Clip").wait_until("state.message === 'Ready to pass on.'")
    game.choose("Send…")
    assert game.evaluate("[sent.text, sent.pressed]") == [post, True]
    width, seconds = game.evaluate(PLAYED)
    assert width == 960 and seconds > 1
