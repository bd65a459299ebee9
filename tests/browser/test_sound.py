"""The wind, rendered by the browser's own Web Audio."""

from game.tools.bundle.contents import WEB

MEASURE = """async (strength) => {
    const { Wind } = await import("./wind.js");
    const context = new OfflineAudioContext(1, 44100, 44100);
    const wind = new Wind(context.destination);
    for (let tick = 0; tick < 24; tick++) {
        context.suspend(tick / 60).then(() => (wind.blow(strength), context.resume()));
    }
    const wave = (await context.startRendering()).getChannelData(0);
    const level = (part) => Math.hypot(...part) / Math.sqrt(part.length);
    const blowing = wave.slice(9000, 18000);
    return {
        level: level(blowing),
        crossings: blowing.filter((value, at) => value * blowing[at - 1] < 0).length,
        after: level(wave.slice(39000)),
    };
}"""


def test_a_stronger_wind_is_louder_and_higher_and_ends_by_itself(new_game):
    page = new_game().open().page
    page.route("**/wind.js", lambda route: route.fulfill(path=WEB / "js" / "wind.js"))
    weak, strong = (page.evaluate(MEASURE, strength) for strength in (0.3, 1))
    assert 0.002 < weak["level"] < strong["level"] / 3 < 0.03
    assert strong["crossings"] > 1.3 * weak["crossings"]
    assert strong["after"] < strong["level"] / 100
