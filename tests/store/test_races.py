from game.levels.runs.racers import Racer
from game.sim.run import Run
from game.store.races import MOST_CHARACTERS, MOST_RACES, KeptRace, Races
from tests.store.storage import Storage, store_on


def after_opening(count, address):
    storage = Storage()
    races = Races(store_on(storage))
    for number in range(count):
        races.merge(str(number), KeptRace(address, "Cave", number, (Racer(Run(b"\2")),)))
    return list(map(int, races.recent())), storage


def test_the_oldest_races_go():
    kept, _ = after_opening(MOST_RACES + 2, "play=1-1")
    assert kept == list(range(MOST_RACES + 1, 1, -1))


def test_large_races_leave_room_for_drafts():
    kept, storage = after_opening(9, "x" * (MOST_CHARACTERS // 4))
    assert kept == [8, 7, 6]
    assert storage.used <= MOST_CHARACTERS


def test_the_last_race_stays_however_large():
    assert after_opening(2, "x" * MOST_CHARACTERS)[0] == [1]
