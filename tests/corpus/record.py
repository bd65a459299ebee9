"""Adds the folder of a release to the corpus. Run it on the commit that is released.

    python -m tests.corpus.record version-3

The earlier folders' runs are played again under the newest revision. A run is left out if an
earlier folder has the same path through the same level.
"""

import json
import sys
from hashlib import sha256

from game.levels.files.draft import DraftLevel
from game.levels.files.level_file import format_level, read_level
from game.levels.jobs import finish
from game.levels.links.link import encode
from game.levels.links.pack_link import decoding, encoding
from game.levels.packs.campaign import campaign, shipped_packs
from game.levels.reference import LevelRef, resolve, resolve_entry
from game.levels.runs.racers import Racer, standings
from game.levels.solver import solve
from game.levels.sources import format_source, parse_source
from game.sim.run import Run
from game.store.backup import export_backup
from game.store.drafts import Drafts
from game.store.packs import Packs
from game.store.races import Races
from game.store.results import Results
from game.view.plumage import PLUMAGES
from tests.corpus.checksums import describe, level_digest
from tests.corpus.descriptions import describe_pack, describe_racers, describe_store
from tests.corpus.frozen import PARTS, describe_part
from tests.corpus.recording.maker import as_json, maker_s_files, result_of
from tests.corpus.recording.own_game import record_game
from tests.corpus.recording.runs import (
    as_lines,
    played_again,
    room_runs,
    shipped_levels,
    shipped_runs,
)
from tests.corpus.recordings import CORPUS, VERSION_1, read_lines, recorded_runs
from tests.store.storage import released_storage, store_on

GENERATED = [
    *((f"day=2027-01-{day:02}", 1) for day in range(2, 16)),
    *((f"climb={seed}", stage) for seed in (0, 7) for stage in (1, 2, 9, 30)),
]
PACK_LEVELS = 3


def record(folder, earlier_runs):
    """Write a new folder, and give the names of the runs for which no win was found."""
    # A later release's run takes the place of an earlier one of its name.
    carried = {it["name"]: it for it in earlier_runs if not it["name"].startswith("shipped ")}
    again = {name: played_again(it) for name, it in carried.items()}
    known = {(it["level"], it["checksums"]) for it in earlier_runs}
    made = {it["level"] for it in read_lines("version-*/generated.jsonl")}

    def new(runs):
        return as_lines(it for it in runs if it and (it["level"], it["checksums"]) not in known)

    level = read_level((VERSION_1 / "level.toml").read_bytes())
    files = {
        "runs/links.jsonl": new(again.values()),
        "runs/shipped.jsonl": new(shipped_runs(shipped_levels())),
        "runs/rooms.jsonl": new(room_runs()),
        "level.toml": format_level(level),
        "generated.jsonl": as_lines(
            it for it in map(_generated, GENERATED) if it["level"] not in made
        ),
        "frozen.json": as_json({name: describe_part(name) for name in PARTS}),
        **_saves(resolve_entry(campaign().levels[0]), level),
        **maker_s_files(*record_game(folder / "game")),
    }
    for name, text in files.items():
        if text:
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_bytes(text.encode())
    return [name for name, run in again.items() if run is None]


def pin(folder):
    """Append the digests of a folder's files to the SHA256SUMS beside it."""
    with (folder.parent / "SHA256SUMS").open("a", newline="\n") as pins:
        for path in sorted(folder.rglob("*.*")):
            name = path.relative_to(folder.parent).as_posix()
            pins.write(f"{sha256(path.read_bytes()).hexdigest()}  {name}\n")


def _generated(named):
    source, stage = named
    level = resolve(LevelRef(source=parse_source(source)), stage).level
    return {"source": source, "stage": stage, "level": level_digest(level)}


def _race(found):
    """Three players, two of them with one name."""
    run = found.solution
    racers = (
        Racer(run, "Bo", "", 11),
        Racer(run._replace(assisted=True), "小雨", list(PLUMAGES)[1], 12, renames=1),
        Racer(run, "Bo", list(PLUMAGES)[2], 13),
    )
    return found.ref._replace(racers=tuple(standings(racers)))


def _pack_link():
    showcase = shipped_packs()["showcase"]
    world = showcase.worlds[0]._replace(levels=showcase.levels[-PACK_LEVELS:])
    words = {"title": "Three 三", "author": "Bo", "opening": "Go on.", "closing": "Well done."}
    return finish(encoding(showcase._replace(worlds=(world,), **words)))


def _saves(cleared, level):
    """The store of a player who came from the first release and went on playing and editing."""
    storage = released_storage()
    store = store_on(storage)
    results, drafts = Results(store), Drafts(store)
    results.add(cleared, result_of(cleared.level, cleared.solution))
    results.add_endless_score(results.endless_score() + 100, assisted=False)
    draft = drafts.create(DraftLevel.of(level))
    run = Run(solve(level).inputs)
    drafts.add_clear(draft, result_of(level, run))

    race, pack_link = _race(cleared), _pack_link()
    pack = finish(decoding(pack_link))
    Races(store).choose_name("Bo")
    Races(store).open(
        cleared.digest,
        format_source(race.source) if race.source else "",
        cleared.level.title,
        race.racers,
    )
    Packs(store).keep(pack)
    for entry in pack.levels:
        drafts.create(DraftLevel.of(resolve_entry(entry).level))

    settings = json.loads(storage["settings"])["chosen"]
    expected = {
        "settings": settings,
        "store": describe_store(store),
        "race": {"link": encode(race), "racers": describe_racers(race.race)},
        "pack": {"link": pack_link} | describe_pack(pack),
        "level_file": describe(level),
    }
    return {
        "storage.json": as_json(storage),
        "code.txt": export_backup(store, settings) + "\n",
        "expected.json": as_json(expected),
    }


def main(arguments):
    if len(arguments) != 1 or not arguments[0].removeprefix("version-").isdigit():
        return __doc__
    folder = CORPUS / f"version-{arguments[0].removeprefix('version-')}"
    if folder.exists():
        return f"{folder.name} is recorded already, and a recording is never replaced."
    for name in record(folder, recorded_runs()):
        print(f"Left out, as no win was found: {name}")
    pin(folder)
    return None


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
