"""What play asks the host to sound."""

from game.levels.runs.script import parse_script
from tests.rooms import room
from tests.scenes.playing import playing

OPEN = room(" ".join(["." * 40] * 6 + ["P" + "." * 38 + "F", "#" * 40]))._replace(rules="winged")


def test_a_swoop_sounds_and_raises_a_wind_that_stops_at_the_release():
    console = playing(OPEN._replace(music="brook"))
    feed = iter(parse_script("RJ*20 RJX*8 RJ*60"))
    console.ctx.controls.buttons_for = lambda _: next(feed)
    console.frames(20)
    assert (console.host.audio.music, console.host.audio.wind) == ("brook", 0)
    console.frames(8)
    assert console.host.audio.wind > 0.2
    console.frames(6)
    assert console.host.audio.sounds[-2:] == ["dive", "snap"]
    assert console.host.audio.wind == 0


def test_the_wind_of_a_dive_is_not_asked_for_in_a_pause():
    console = playing(OPEN)
    feed = iter(parse_script("RJ*20 RJX*60"))
    console.ctx.controls.buttons_for = lambda _: next(feed)
    console.frames(25)
    assert console.host.audio.wind
    console.press("Escape")
    console.host.audio.wind = 0
    console.frames(10)
    assert (console.scene, console.host.audio.wind) == ("pause", 0)
