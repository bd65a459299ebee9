"""Opening a level is spread over frames. Work is counted in function calls, not timed."""

import sys

import pytest

from game.app import App
from game.hosts.host import Key, OpenedFile
from game.levels.files.level_file import format_level
from game.levels.links.link import encode
from game.levels.packs.campaign import campaign_level, stored_win
from game.levels.reference import LevelRef
from game.ui import style
from game.ui.job import FOREGROUND
from tests.benchmarks.links import noise
from tests.scenes.console import DEVICES, Console

CALL_SECONDS = 4e-6  # about what a call, with the work round it, takes on a slow phone
MOST_CALLS = 0.1 / CALL_SECONDS
LEVEL = "home/1-5"
CARRIED = LevelRef(campaign_level(LEVEL), None, stored_win(LEVEL))
NOISE = noise(cells=4096, ticks=300)


class SlowPhone(Console):
    """Its clock runs by the calls that are made."""

    def __init__(self):
        self.calls = 0
        super().__init__(device=DEVICES["tall-phone"], clock=lambda: self.calls * CALL_SECONDS)

    def frame(self, *events):
        """Exactly one. Gives the number of its calls."""

        def count(_frame, event, _argument):
            self.calls += event in ("call", "c_call")

        self.host.queue += events
        self.now += 1 / self.rate
        before = self.calls
        sys.setprofile(count)
        try:
            self.app.frame(self.now)
        finally:
            sys.setprofile(None)
        return self.calls - before

    def frames_to_play(self, *events):
        """The calls of each, and the scene that it shows."""
        frames = [(self.frame(*events), self.scene)]
        while self.scene != "play":
            assert len(frames) < 500, self.state
            frames.append((self.frame(), self.scene))
        return frames

    def address(self, text):
        return self.host.history.tab.type_address(text)


@pytest.mark.parametrize(
    "address",
    [f"play={LEVEL}", "daily=2027-03-05", encode(CARRIED), f"https://a.example/#{encode(NOISE)}"],
    ids=["name", "daily", "link", "pasted noise"],
)
def test_no_frame_is_long(address):
    Console(address)  # how much an import counts would depend on the tests before this one
    phone = SlowPhone()
    frames = phone.frames_to_play(phone.address(address))
    assert max(calls for calls, _ in frames) < MOST_CALLS


def test_a_file_gets_its_address_in_short_frames():
    phone = SlowPhone()
    level = CARRIED.level
    frames = phone.frames_to_play(OpenedFile("a.toml", format_level(level).encode(), False))
    assert phone.top.address == encode(LevelRef(level))
    assert max(calls for calls, _ in frames[1:]) < MOST_CALLS  # TOML is read in one piece


def test_a_usual_level_shows_no_dialog_and_wastes_no_frames():
    phone = SlowPhone()
    frames = phone.frames_to_play(phone.address(f"play={LEVEL}"))
    assert {scene for _, scene in frames} <= {"title", "play"}
    assert all(calls * CALL_SECONDS >= FOREGROUND for calls, _ in frames[:-1])


def test_a_slow_link_shows_one_dialog_until_the_level_is_there():
    phone = SlowPhone()
    scenes = [scene for _, scene in phone.frames_to_play(phone.address(encode(NOISE)))]
    assert set(scenes[scenes.index("waiting") : -1]) == {"waiting"}


def test_a_line_shows_that_a_wait_is_going_on():
    phone = SlowPhone()
    phone.frames(30)
    phone.frame(phone.address(encode(NOISE)))
    lit = []
    for _ in range(8):
        phone.frame()
        top_row = phone.screenshot().crop((0, 0, phone.ctx.display.screen.width, 1))
        colours = {int.from_bytes(colour) for _, colour in top_row.getcolors()}
        lit.append(style.BRIGHT in colours)
    assert (lit[0], lit[-1], phone.scene) == (False, True, "title")


def test_the_first_frame_waits_for_its_level():
    phone = SlowPhone()
    app = App(phone.host, clock=phone.ctx.jobs.clock)
    phone.app, phone.ctx = app, app.ctx
    phone.frame(phone.address(encode(CARRIED)))
    assert phone.scene == "play"


def test_a_key_that_goes_down_while_a_level_opens_is_held_in_it():
    phone = SlowPhone()
    phone.frame(phone.address(encode(CARRIED)))
    assert phone.state["busy"]
    phone.frames_to_play(Key("ArrowRight", True))
    start = phone.state["x"]
    phone.frames(30)
    assert phone.state["x"] > start


def test_a_link_that_is_opened_in_the_editor_is_read_in_short_frames():
    link = OpenedFile("link.txt", encode(NOISE).encode(), False)
    phone = SlowPhone()
    phone.send(phone.address("editor"))
    editor = phone.top
    calls = [phone.frame(link)]
    while phone.state["busy"] or phone.top is not editor:
        calls.append(phone.frame())
    assert editor.session.content.level().rows == NOISE.level.rows
    assert (
        max(calls[:-1]) < MOST_CALLS < sum(calls[:-1])
    )  # the last makes the draft and its picture
