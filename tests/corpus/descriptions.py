"""What a player would find in a race, a pack or a store, as JSON holds it."""

from game.levels.reference import resolve_entry
from game.levels.runs.script import format_script
from game.store.drafts import Drafts
from game.store.packs import Packs
from game.store.races import Races
from game.store.results import Results
from tests.corpus.checksums import level_digest


def describe_run(run):
    return run and [format_script(run.inputs), run.assisted, run.revision]


def describe_racers(racers):
    return [[it.name, it.plumage, it.player, describe_run(it.run)] for it in racers]


def describe_pack(pack):
    found = map(resolve_entry, pack.levels)
    return {
        "words": [pack.title, pack.author, pack.opening, pack.closing],
        "levels": [[level_digest(it.level), describe_run(it.solution)] for it in found],
    }


def describe_store(store):
    results, races = Results(store).everything(), Races(store)
    return {
        "results": {
            name: [it.ticks, it.score, it.gems, it.berry, describe_run(it.run())]
            for name, it in results.items()
        },
        "drafts": sorted(level_digest(it.content.level()) for it in Drafts(store).all()),
        "name": races.profile().name,
        "races": {digest: describe_racers(it.racers) for digest, it in races.recent().items()},
        "packs": [describe_pack(pack) for pack in Packs(store).opened()],
    }
