"""The daily level as a habit: medals, the streak, the calendar and sharing."""

import time

import pytest

from game.levels import days
from game.levels.links.link import encode
from game.levels.reference import LevelRef
from game.levels.sources import parse_source
from game.scenes import routes
from game.scenes.play import DailyMode, PlayScene
from game.store.backup import export_backup, import_backup, read_backup
from game.store.daily import DailyLog
from game.store.results import Result
from game.strings import LANGUAGES
from tests.scenes.console import Console, Device
from tests.scenes.fitting import assert_fits, on_every_screen
from tests.scenes.playing import SHORT, walk_to_results, win

FIRST_MIDNIGHT = 1_798_848_000  # 2027-01-02 begins


def set_clock(monkeypatch, day, hour=12.0):
    now = FIRST_MIDNIGHT + (day - 1) * days.DAY_SECONDS + hour * 3600
    monkeypatch.setattr(time, "time", lambda: now)


@pytest.fixture(autouse=True)
def a_monday(monkeypatch):
    set_clock(monkeypatch, 24)


def log_of(console):
    return DailyLog(console.ctx.results)


def with_clears(console, numbers):
    for day in numbers:
        log_of(console).add(day, Result(ticks=1500 + day % 5 * 900), in_time=True)
    return console


def texts(console):
    return [getattr(it, "words", "") for it in console.top.page.widgets]


def test_the_title_leads_into_todays_level_and_afterwards_to_its_result():
    console = Console()
    console.choose("title.daily")
    assert (console.scene, console.host.history.addresses[-1]) == ("play", "daily=2027-01-25")
    win(console)
    assert console.say("medal.gold") in console.state["message"]

    console = Console(storage=console.host.storage)
    console.choose("title.daily")
    assert "Streak 1" in console.state["message"]
    console.choose("daily.share")
    console.enter_text("Ann")
    console.wait_for("share")
    console.choose("share.copy")
    assert "Ledgeling #24 Easy Breeze\n🥇" in console.host.sharing.clipboard

    friend = Console(console.host.sharing.clipboard.rpartition("#")[2])
    friend.wait_for("play")
    assert friend.top.mode.day == 24
    assert [it.claim.name for it in friend.top.mode.race.rivals] == ["Ann"]


def test_a_past_day_can_be_played_for_its_medal_but_mends_no_streak():
    console = with_clears(Console("calendar"), [22])
    console.choose("2027-01-24", "daily.play")
    win(console)
    assert log_of(console).best(23)
    assert log_of(console).streak_days() == {22}


def test_a_streak_lasts_until_a_whole_day_is_missed(monkeypatch):
    log = log_of(with_clears(Console(), [10, 11, 12, 13, 22, 23]))
    assert (log.streak(), log.longest_streak()) == (2, 4)
    set_clock(monkeypatch, 25, hour=0)
    assert (log.streak(), log.longest_streak()) == (0, 4)


def test_a_level_begun_before_midnight_counts_for_its_day(monkeypatch):
    set_clock(monkeypatch, 24, hour=23.99)
    console = with_clears(Console(), [23])
    console.choose("title.daily")
    set_clock(monkeypatch, 25, hour=0.01)
    win(console)
    assert log_of(console).streak() == 2


def test_a_level_that_is_cleared_a_day_early_keeps_the_streak_going(monkeypatch):
    console = with_clears(Console("daily=2027-01-26"), [23, 24])
    win(console)
    assert (log_of(console).streak(), log_of(console).longest_streak()) == (2, 2)
    set_clock(monkeypatch, 26)
    assert log_of(console).streak() == 3


@pytest.mark.parametrize("address", ["", "calendar"])
def test_an_early_clear_that_was_stored_outside_the_streak_counts_once_shown(monkeypatch, address):
    console = with_clears(Console("lab"), [23])
    log_of(console).add(24, Result(ticks=1500), in_time=False)
    console.visit(address)
    set_clock(monkeypatch, 25)
    assert log_of(console).streak() == 2


def test_only_another_days_card_gives_its_date():
    assert "2027-01-07 · Beat the timers." in texts(Console("daily=2027-01-07"))
    assert "A gentle start." in texts(Console("daily"))


def test_a_daily_level_has_one_name_on_the_title_in_play_and_in_the_calendar():
    console = Console()
    assert "Easy Breeze" in texts(console)
    console.choose("title.daily")
    assert console.state["level"] == "#24 Easy Breeze"
    console.visit("calendar")
    assert "#24 Easy Breeze" in texts(console)


def test_an_old_link_to_todays_date_is_not_todays_level():
    console = Console(encode(LevelRef(source=parse_source("daily=2027-01-25"))))
    console.wait_for("play")
    assert console.top.mode.level.rules == "modern"
    assert console.reloaded().top.mode.level == console.top.mode.level


def test_results_and_the_streak_are_in_a_backup():
    here, there = with_clears(Console(), [22, 23]), with_clears(Console(), [24])
    import_backup(there.ctx.store, read_backup(export_backup(here.ctx.store, {})))
    assert log_of(there).streak() == 3
    assert log_of(there).best(22) == log_of(here).best(22)


def test_the_calendar_counts_down_and_turns_to_the_new_day(monkeypatch):
    set_clock(monkeypatch, 24, hour=21.51)
    console = Console("calendar")
    assert "Next in 2 h 30 min" in texts(console)
    set_clock(monkeypatch, 25, hour=0.01)
    console.frames(2)
    assert console.state["message"].startswith("#25 ")


def test_the_calendar_goes_back_to_the_first_generators_days_and_not_past_today():
    console = Console("calendar")
    assert [it.enabled for it in console.top.page.widgets if is_named(it, "2027-01-26")] == [False]
    console.choose("daily.earlier", "daily.later")
    assert console.state["message"].startswith("#24 ")
    console.choose("daily.earlier", "2027-01-01", "2027-01-01")
    assert console.top.mode.level.rules == "modern"


def test_the_calendar_begins_on_the_first_of_december():
    console = Console("calendar")
    console.choose("daily.earlier", "daily.earlier")
    assert not console.top.page.find("2026-11-30").enabled
    console.choose("2026-12-01", "daily.play")
    assert console.host.history.addresses[-1] == "daily=2026-12-01"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("ratio", [1.5, 2, 3])
def test_the_calendar_fits_a_screen_of_320_px(ratio, language):
    console = with_clears(Console(device=Device(320, 568, ratio, True), locale=language), [22, 24])
    console.open(routes.Calendar())
    console.ctx.results.add(console.top._mode.found, Result(ticks=4100))
    console.open(routes.Calendar())
    assert_fits(console, f"calendar-320-{ratio}")


def is_named(widget, name):
    return getattr(widget, "name", "") == name


@on_every_screen
def test_the_calendar_and_the_title_fit(console):
    console.open(routes.Calendar())
    assert_fits(console, "calendar-new")
    with_clears(console, [-3, 4, 5, 6, 7, 12, 20, 21, 22, 23, 24])
    console.ctx.results.add(console.top._mode.found, Result(ticks=4100))
    console.open(routes.Calendar())
    assert_fits(console)
    console.open(routes.Calendar(-3))
    assert_fits(console, "calendar-old")
    console.open(routes.Title())
    assert_fits(console, "title-streak")


@on_every_screen
def test_a_daily_levels_card_pause_and_results_fit(console):
    console.visit("daily=2027-01-07")
    console.wait_for("play")
    assert_fits(console, "daily-card")
    found = console.top.mode.found._replace(level=SHORT, solution=None)
    with_clears(console, [23])
    console.ctx.go(PlayScene(DailyMode(console.ctx, found, found.ref.source)))
    console.press("Escape")
    assert_fits(console, "daily-pause")
    console.press("Escape")
    walk_to_results(console)
    assert_fits(console, "daily-results")
