"""What play asks the host to sound."""

from game.levels.runs.script import parse_script
from tests.rooms import room
from tests.scenes.playing import playing

OPEN = room(" ".join(["." * 40] * 6 + ["P" + "." * 38 + "F", "#" * 40]))._replace(rules="winged")


def test_a_swoop_sounds_and_raises_a_wind_that_stops_on_pause():
    console = playing(OPEN._replace(music="brook"))
    feed = iter(parse_script("RJ*20 RJX*8 RJ*60"))
    console.ctx.controls.buttons_for = lambda _: next(feed)
    console.frames(20)
    assert (console.host.audio.music, console.host.audio.wind) == ("brook", 0)
    console.frames(14)
    assert console.host.audio.sounds[-2:] == ["dive", "snap"]
    assert console.host.audio.wind > 0.3
    console.press("Escape")
    console.host.audio.wind = 0
    console.frames(10)
    assert (console.scene, console.host.audio.wind) == ("pause", 0)
