"""What a player would find in a race, a pack or a store, as JSON holds it."""

from hashlib import sha256

from game.levels.reference import resolve, resolve_entry
from game.levels.runs.script import format_script
from game.levels.sources import format_source
from game.look.look import Look
from game.sim.pieces import BUILT_IN
from game.store.climbs import Climbs
from game.store.drafts import Drafts
from game.store.lessons import Lessons
from game.store.pack_drafts import PackDrafts
from game.store.packs import Packs
from game.store.races import Races
from game.store.results import Results
from tests.corpus.checksums import level_digest


def describe_run(run):
    return run and [format_script(run.inputs), run.assisted, run.revision]


def describe_racers(racers):
    return [[it.name, it.plumage, it.player, describe_run(it.run)] for it in racers]


def describe_pack(pack, registry=BUILT_IN):
    found = (resolve_entry(entry, registry) for entry in pack.levels)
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


def describe_look(look):
    pictures = sha256(b"".join(repr(tuple(it)).encode() for it in look.pictures)).hexdigest()[:16]
    return {"cells": len(look.pictures), "pictures": pictures, "words": dict(look.words)}


def describe_edition(pack, registry=BUILT_IN):
    """With what packs have had since release 0.3.0."""
    return describe_pack(pack, registry) | {
        "identity": [pack.id, pack.edition, pack.address],
        "look": describe_look(pack.look),
    }


def describe_race(ref):
    level = resolve(ref).level
    return {"level": level_digest(level), "id": ref.race_id, "racers": describe_racers(ref.race)}


def describe_maker_s_store(store):
    """With what stores and backups have had since release 0.3.0."""
    drafts = Drafts(store)
    return describe_store(store) | {
        "race ids": {key: list(it.race_ids) for key, it in Races(store).recent().items()},
        "for twins": [name for name, it in Results(store).everything().items() if it.for_twins],
        "packs": [describe_edition(pack, store.registry) for pack in Packs(store).opened()],
        "clears": {it.key: describe_run(drafts.best_clear(it).run()) for it in drafts.all()},
        "making": [describe_pack_draft(it) for it in PackDrafts(store).all()],
    }


def describe_pack_draft(pack):
    facts = pack._asdict() | {"drafts": list(pack.drafts), "look": describe_look(pack.look)}
    earlier = [describe_look(Look((it,))) for it in facts.pop("earlier")]
    return facts | {"earlier": earlier} if earlier else facts


def describe_progress(store):
    """What a store has, but a backup leaves out."""
    return {
        "lessons": sorted(Lessons(store, Results(store)).recall()),
        "climbs": {format_source(seed): list(it) for seed, it in Climbs(store).all().items()},
    }
