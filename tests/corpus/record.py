"""Adds the folder of a release to the corpus. Run it on the commit that is released.

    python -m tests.corpus.record version-2

The levels and buttons come from the earlier folders, and are played under the newest revision.
"""

import json
import sys
from hashlib import sha256

from game.levels.files.draft import DraftLevel
from game.levels.files.level_file import format_level, read_level
from game.levels.jobs import finish
from game.levels.links.link import encode, parse_address
from game.levels.links.pack_link import decoding, encoding
from game.levels.packs.campaign import shipped_packs
from game.levels.reference import LevelRef, resolve, resolve_entry
from game.levels.runs.racers import Racer, standings
from game.levels.solver import WINNABLE, solve
from game.levels.sources import format_source, parse_source
from game.sim.revisions import NEWEST
from game.sim.run import Run, final_world
from game.store.backup import export_backup
from game.store.drafts import Drafts
from game.store.packs import Packs
from game.store.races import Races
from game.store.results import Result, Results
from game.view.plumage import PLUMAGES
from tests.corpus.checksums import checksums, describe, level_digest
from tests.corpus.descriptions import describe_pack, describe_racers, describe_store
from tests.corpus.recordings import CORPUS, VERSION_1, recorded_runs
from tests.store.storage import released_storage, store_on

SOLVER_LIMIT = 300_000
GENERATED = [
    *((f"day=2027-01-{day:02}", 1) for day in range(2, 16)),
    *((f"climb={seed}", stage) for seed in (0, 7) for stage in (1, 2, 9, 30)),
]
PACK_LEVELS = 3


def record(folder, earlier_runs):
    """Write a new folder, and give the names of the runs for which no win was found."""
    shipped = [resolve(LevelRef(source=entry)) for entry in _shipped_levels()]
    wins = {
        f"shipped {format_source(found.ref.source)}": (found, found.solution) for found in shipped
    }
    lost = []
    for recorded in earlier_runs:
        found = resolve(parse_address(recorded["link"]))
        if run := _win(found.level, found.ref.run):
            wins[recorded["name"]] = found, run
        else:
            lost.append(recorded["name"])

    level = read_level((VERSION_1 / "level.toml").read_bytes())
    files = {
        "runs/links.jsonl": "".join(_line(name, *win) for name, win in wins.items()),
        "level.toml": format_level(level),
        "generated.jsonl": "".join(map(_generated, GENERATED)),
        **_saves(shipped[0], level),
    }
    (folder / "runs").mkdir(parents=True)
    for name, text in files.items():
        (folder / name).write_bytes(text.encode())
    return lost


def pin(folder):
    """Append the digests of a folder's files to the SHA256SUMS beside it."""
    with (folder.parent / "SHA256SUMS").open("a", newline="\n") as pins:
        for path in sorted(folder.rglob("*.*")):
            name = path.relative_to(folder.parent).as_posix()
            pins.write(f"{sha256(path.read_bytes()).hexdigest()}  {name}\n")


def _shipped_levels():
    return [entry for pack in shipped_packs().values() for entry in pack.levels]


def _win(level, old):
    """The old buttons if they still win, or else the solver's."""
    run = old._replace(revision=NEWEST)
    end = final_world(level, run)
    if end.outcome == "won":
        return run._replace(inputs=run.inputs[: end.tick])
    solution = solve(level, limit=SOLVER_LIMIT)
    return Run(solution.inputs) if solution.verdict == WINNABLE else None


def _line(name, found, run):
    end = final_world(found.level, run)
    if end.outcome != "won":
        raise ValueError(f"The run {name!r} does not win.")
    recorded = {
        "name": name,
        "source": format_source(found.ref.source) if found.ref.source else "",
        "level": level_digest(found.level),
        "revision": run.revision,
        "ticks": end.tick,
        "deaths": end.deaths,
        "assisted": run.assisted,
        "invincible": run.invincible,
        "link": encode(found.with_run(run)),
        "checksums": " ".join(checksums(found.level, run)),
    }
    return json.dumps(recorded) + "\n"


def _generated(named):
    source, stage = named
    level = resolve(LevelRef(source=parse_source(source)), stage).level
    return json.dumps({"source": source, "stage": stage, "level": level_digest(level)}) + "\n"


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
    results.add(cleared, Result.of(cleared.solution, final_world(cleared.level, cleared.solution)))
    results.add_endless_score(results.endless_score() + 100, assisted=False)
    draft = drafts.create(DraftLevel.of(level))
    run = Run(solve(level).inputs)
    drafts.add_clear(draft, Result.of(run, final_world(level, run)))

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
        "storage.json": json.dumps(storage, indent=1) + "\n",
        "code.txt": export_backup(store, settings) + "\n",
        "expected.json": json.dumps(expected, indent=1) + "\n",
    }


def main(arguments):
    if len(arguments) != 1 or not arguments[0].removeprefix("version-").isdigit():
        return __doc__
    folder = CORPUS / f"version-{arguments[0].removeprefix('version-')}"
    if folder.exists():
        return f"{folder.name} is recorded already, and a recording is never replaced."
    newest = {recorded["name"]: recorded for recorded in recorded_runs()}
    earlier = [run for name, run in newest.items() if not name.startswith("shipped ")]
    for name in record(folder, earlier):
        print(f"Left out, as no win was found: {name}")
    pin(folder)
    return None


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
