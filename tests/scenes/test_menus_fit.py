"""Every screen outside play, the editor and the lab, at every size and in both languages."""

from game.hosts.host import OpenedFile, UnmappedPad
from game.levels.packs.campaign import campaign
from game.levels.reference import LevelRef
from game.levels.sources import parse_source
from game.scenes import routes
from game.store.results import SKIPPED, Result
from tests.scenes.fitting import assert_fits, on_every_screen


@on_every_screen
def test_the_title_and_settings_fit(console):
    assert_fits(console)
    console.choose("title.more")
    assert_fits(console)
    console.choose("title.settings")
    assert_fits(console)
    for page in ("audio", "display", "assists", "controls", "language"):
        console.choose(f"settings.{page}")
        assert_fits(console, page)
        console.choose("app.back")
    console.choose("settings.controls")
    for device in ("keys", "pad"):
        console.choose(f"settings.{device}")
        assert_fits(console, device)
        console.choose("control.jump")
        assert_fits(console)
        console.choose("app.cancel", "app.back")
    console.send(UnmappedPad("Arcade stick"))
    assert_fits(console, "new-pad")


@on_every_screen
def test_sharing_and_backups_fit(console):
    console.ctx.settings.choose(music=10)
    console.open(routes.Share(LevelRef(source=parse_source("ledges/1-1"))))
    assert_fits(console)
    console.choose("share.copy")
    assert_fits(console, "copied")
    console.choose("share.qr")
    assert_fits(console)
    console.choose("app.back", "app.back")
    console.host.storage.lasting = False
    console.open(routes.Break())
    assert_fits(console, "backup-offer")
    console.open(routes.Backup())
    assert_fits(console)
    console.choose("settings.export")
    assert_fits(console, "export")
    console.open(routes.Backup(console.state["link"]))
    assert_fits(console)


@on_every_screen
def test_the_ways_in_and_their_errors_fit(console):
    console.open(routes.AskForLink())
    assert_fits(console)
    console.enter_text("play=9-9")
    assert_fits(console, "bad-link")
    console.send(OpenedFile("a.toml", b"theme = frost"))
    assert_fits(console, "bad-file")
    console.host.extras.have_arrived = False
    console.open(routes.Lab())
    assert_fits(console)
    console.host.extras.failure = "HTTP 404"
    assert_fits(console, "not-loaded")


@on_every_screen
def test_the_map_and_the_ending_fit(console):
    levels = campaign().path
    for number, level in enumerate(levels[:9]):
        ticks = level.par * (2 + number % 4) // 2
        best = Result(
            ticks, number == 8, score=123450, gems=128, berry=number > 6, helped=number == 8
        )
        console.ctx.results.add(level, SKIPPED if number == 6 else best)
    console.open(routes.Title())
    assert_fits(console, "continue")
    console.open(routes.WorldMap(levels[8].source))
    assert_fits(console)
    for world in range(3, len(campaign().worlds) + 1):
        console.choose("map.later")
        assert_fits(console, f"map-{world}")
    console.ctx.results.add(levels[-1], SKIPPED)
    console.ctx.settings.choose(reduced_motion=True)
    console.open(routes.Ending())
    assert_fits(console)


@on_every_screen
def test_the_earlier_campaigns_map_fits(console):
    console.visit("pack=ledges")
    assert_fits(console, "earlier-map")
