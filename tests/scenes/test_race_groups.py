"""Groups of friends who race on one level stay apart, unless the player joins them."""

import json

import pytest

from game.levels.files.digest import level_digest
from game.levels.links.link import decode, encode
from game.levels.reference import LevelRef, resolve
from game.levels.runs.racers import Racer
from game.levels.sources import parse_source
from game.scenes import routes
from game.sim.run import Run
from game.store.backup import export_backup, import_backup, read_backup
from game.store.races import KeptRace, Races, format_race
from tests.scenes.console import Console
from tests.scenes.fitting import assert_fits, on_every_screen
from tests.scenes.playing import SHORT, playing, racer, share, traced, walk_to_results, win

HOP = SHORT._replace(title="Hop")
ANN, BO, CY, ZED = (racer(it, n, n) for n, it in enumerate(("Ann", "Bo", "Cy", "Zed"), 1))
either_kind_of_link = pytest.mark.parametrize("ids", [(1, 2), (0, 0)], ids=["now", "released"])


def link(*racers, race_id=0):
    return encode(LevelRef(HOP, racers=racers, race_id=race_id))


def visited(*links, console=None):
    console = console or Console()
    for text in links:
        console.visit(text)
        traced(console)
    return console


def rivals(console):
    return {it.label for it in console.top.mode.race.rivals}


def carried(post):
    return {it.name for it in decode(post).race}


def kept(console):
    races = Races(console.ctx.store).recent().values()
    return sorted(sorted({it.name for it in race.racers}) for race in races)


def at_recent_races(*links):
    console = visited(*links)
    console.open(routes.Title())
    console.choose("race.recent")
    return console


def test_a_challenge_carries_nobody_else_and_a_reply_lists_everyone():
    console = visited(link(ANN, BO, race_id=1))
    walk_to_results(console)
    reply = share(console, "Kim")
    assert (carried(reply), decode(reply).race_id) == ({"Ann", "Bo", "Kim"}, 1)
    assert "whole level, and the names and runs of Kim, Ann, Bo." in console.state["message"]
    console.press("Escape")
    challenge = share(console, button="race.new")
    assert carried(challenge) == {"Kim"} and decode(challenge).race_id not in (0, 1)
    assert "run of Kim." in console.state["message"] and "Place" not in challenge


def test_the_picture_of_a_challenge_shows_nobody_else():
    def words_in_picture(button):
        share(console, "Kim", button)
        console.choose("Picture")
        while "Send…" not in console.names:
            console.frames()
        console.press("Escape", "Escape")
        return [
            it.text for frame, _ in console.host.recorder.recording for it in frame.picture.labels
        ]

    console = visited(link(racer("Аня", player=1), race_id=1))  # in the host's font, so as text
    walk_to_results(console)
    assert words_in_picture("race.reply") == ["Аня"]
    assert words_in_picture("race.new") == []


def test_a_challenge_from_the_story_carries_none_of_the_friends_raced_on_that_level():
    found = resolve(LevelRef(source=parse_source("1-1")))
    friends = tuple(Racer(found.solution, name, player=n) for n, name in enumerate("AB", 1))
    console = visited(encode(found.ref._replace(racers=friends, race_id=1)), "play=1-1")
    win(console)
    assert carried(share(console, "Kim")) == {"Kim"}


def test_a_released_store_that_had_merged_groups_is_whole_and_does_not_leak():
    merged = format_race(KeptRace(link(ZED), "Hop", 1, (ANN, BO, ZED))) | {"version": 1}
    del merged["race_ids"]
    console = Console(storage={f"race-{level_digest(HOP)}": json.dumps(merged)})
    console.choose("race.recent", "Hop")
    assert rivals(traced(console)) == {"Ann", "Bo", "Zed"}
    walk_to_results(console)
    challenge = decode(share(console, "Kim", "race.new"))
    assert [it.name for it in challenge.race] == ["Kim"]
    answer = encode(challenge._replace(racers=(*challenge.racers, CY)))
    assert rivals(visited(answer, console=console)) == {"Cy"}


@either_kind_of_link
def test_a_friend_stays_in_her_race_whatever_another_group_does(ids):
    slow = link(racer("Ann", 50, 99), race_id=ids[0])
    crowd = link(*(racer(f"P{n}", n, n + 1) for n in range(16)), race_id=ids[1])
    assert rivals(visited(slow, crowd, slow)) == {"Ann"}


def test_replies_merge_by_their_race_and_not_by_who_is_in_it():
    console = visited(link(ANN, race_id=1), link(ANN, ZED, race_id=2), link(BO, race_id=1))
    assert rivals(console) == {"Ann", "Bo"}
    assert rivals(visited(link(ANN, CY), console=console)) == {"Ann", "Cy"}


def test_released_links_are_one_race_when_they_share_a_racer():
    console = visited(link(ANN), link(CY), link(ZED), link(ANN, BO, CY))
    assert kept(console) == [["Ann", "Bo", "Cy"], ["Zed"]]


@either_kind_of_link
def test_a_player_who_is_in_two_races_does_not_join_them_even_through_a_backup(ids):
    console, replies = Console(), []
    for friend, race_id in zip((ANN, ZED), ids, strict=True):
        walk_to_results(visited(link(friend, race_id=race_id), console=console))
        replies.append(share(console, "Kim"))
    apart = [["Ann", "Kim"], ["Kim", "Zed"]]
    assert kept(visited(*replies, console=console)) == apart
    other = Console()
    import_backup(other.ctx.store, read_backup(export_backup(console.ctx.store, {})))
    assert kept(other) == apart


def test_each_challenge_is_a_race_of_its_own_and_unanswered_ones_do_not_pile_up():
    console, challenges = playing(HOP), []
    walk_to_results(console)
    for _ in range(2):
        challenges.append(decode(share(console, "Kim")))
        console.press("Escape")
    assert kept(console) == [["Kim"]]
    for challenge, friend in zip(challenges, (ANN, ZED), strict=True):
        visited(encode(challenge._replace(racers=(*challenge.racers, friend))), console=console)
    assert kept(console) == [["Ann", "Kim"], ["Kim", "Zed"]]


def test_a_level_opened_without_runs_brings_back_its_last_race_with_others():
    console = visited(link(ANN, race_id=1))
    walk_to_results(console)
    share(console, "Kim", "race.new")
    walk_to_results(visited(link(), console=console))
    assert decode(share(console)).race_id == 1


def test_a_makers_first_link_starts_a_race_in_which_their_reply_is_the_same_racer():
    maker = Console()
    Races(maker.ctx.store).choose_name("Kim")
    own = Racer(Run(bytes(40) + ANN.run.inputs), "Kim", "", Races(maker.ctx.store).profile().player)
    maker.open(routes.Share(LevelRef(HOP, racers=(own,))))
    first = maker.state["link"]
    assert "run of Kim." in maker.state["message"]
    friend = visited(first)
    walk_to_results(friend)
    walk_to_results(visited(share(friend, "Ann"), console=maker))
    reply = decode(share(maker))
    assert sorted(it.name for it in reply.race) == ["Ann", "Kim"]
    assert reply.race_id == decode(first).race_id != 0


def test_a_race_is_removed_and_undo_brings_it_back():
    console = at_recent_races(link(ANN, race_id=1))
    console.choose("Options for Hop")
    assert console.say("race.join") not in console.names
    console.choose("race.remove")
    assert kept(console) == [] and "Hop" not in console.names
    console.choose("app.undo", "Hop")
    assert rivals(traced(console)) == {"Ann"}


@pytest.mark.parametrize("ids", [(1, 2), (0, 2), (0, 0)])
def test_races_that_are_joined_take_the_links_of_both_and_undo_parts_them(ids):
    console = at_recent_races(link(ANN, race_id=ids[0]), link(ZED, race_id=ids[1]))
    console.choose("Options for Hop", "race.join")
    assert kept(console) == [["Ann", "Zed"]]
    console.choose("app.undo")
    assert kept(console) == [["Ann"], ["Zed"]]
    before = read_backup(export_backup(console.ctx.store, {}))
    console.choose("Options for Hop", "race.join")
    visited(link(ANN, BO, race_id=ids[0]), link(ZED, CY, race_id=ids[1]), console=console)
    assert kept(console) == [["Ann", "Bo", "Cy", "Zed"]]
    if all(ids):
        import_backup(console.ctx.store, before)
        assert kept(console) == [["Ann", "Bo", "Cy", "Zed"]]


@on_every_screen
def test_recent_races_and_their_options_fit(console):
    races = Races(console.ctx.store)
    crowd = [racer(f"Racer {n}", n, n + 1) for n in range(16)]
    for race_id, racers in enumerate(([ANN, BO], crowd, [ZED]), 1):
        races.open("a", link(), "1-1  Out of the Nest", racers, race_id)
    console.open(routes.Races())
    assert_fits(console)
    console.choose(console.say("race.options", title="1-1 Out of the Nest"))
    assert_fits(console, "race-options")


def test_the_results_of_a_race_in_the_campaign_offer_one_way_on():
    found = resolve(LevelRef(source=parse_source("1-1")))
    console = visited(encode(found.ref._replace(racers=(Racer(found.solution, "Ann"),))))
    win(console)
    assert "Next level" in console.names and "Play the story" not in console.names
