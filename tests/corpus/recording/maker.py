"""What a maker keeps and sends, and what the players of that maker's exported games keep."""

import json

from game.export.own_game import pack_document
from game.levels.files.draft import DraftLevel
from game.levels.files.level_file import format_level, parse_level
from game.levels.jobs import finish
from game.levels.links.link import encode
from game.levels.links.pack_link import encoding
from game.levels.packs.campaign import find_level
from game.levels.packs.folder import (
    PackFile,
    WorldFile,
    as_edition,
    fingerprint,
    make_pack,
)
from game.levels.reference import LevelRef, resolve, resolve_entry
from game.levels.runs.racers import RACE_IDS, Racer
from game.levels.solver import solve
from game.levels.sources import format_source, parse_source
from game.sim.run import Run, final_world
from game.store.backup import export_backup
from game.store.climbs import Climb, Climbs
from game.store.documents import Store
from game.store.drafts import Drafts
from game.store.lessons import Lessons
from game.store.pack_drafts import PackDrafts
from game.store.packs import Packs
from game.store.races import Races
from game.store.results import Result, Results
from game.store.settings import KEY as SETTINGS_KEY
from game.store.settings import parse_settings
from game.store.visits import add_visit
from game.tools.tiled.writing import format_map
from tests.corpus.checksums import describe
from tests.corpus.descriptions import (
    describe_edition,
    describe_maker_s_store,
    describe_progress,
    describe_race,
)
from tests.look.moon import look_of
from tests.pack_looks import MOON, with_look
from tests.store.storage import Storage, store_on

SETTINGS = {"one_button": False, "help": False, "plumage": "peacock"}
VISITED = "home/1-1-v2"
LEVEL_FILE = """
title = "Errand 差事"
rules = "winged"
map = '''
......T....S...W.....
.........QQQ...W..B..
...............W.....
.PkrC.y.............n
#####################
'''
hints = [[1, 3, "seed"]]
properties = [
  { at = [2, 3], who = "hare", text = "Bring her home. 快" },
  { at = [3, 3], pace = "alongside", run = "R*40 RJ*12 RX*6 R*90" },
  { at = [11, 0], distance = 1, beat = 200 },
]

[tuning]
feathers = "no limit"
dive_gravity = 2000
dive_speed = 700
swoop_turn = 20
swoop_angle = 45

[legend]
k = "speaker"
r = "rival"
y = "lost_chick"
n = "nest"
B = "bee"
Q = "cloud"
S = "spider"
T = "bat"
W = "waterfall"
"""


def maker_s_files(registry, game_pack):
    """By path. `registry` and `game_pack` are those of the maker's game."""
    level = parse_level(LEVEL_FILE)
    run = Run(solve(level).inputs)
    twins = dict.fromkeys(("one", "two"), (level, run))
    file = PackFile("Errands", "Zoë", (WorldFile("Errands", "frost", tuple(twins)),))
    plain = as_edition(make_pack(file, twins), "0123456789ab", 1)
    pack = as_edition(plain._replace(look=MOON, address="https://example.org/e/"), plain.id, 2)
    visited, own = resolve_entry(find_level(VISITED)), resolve_entry(game_pack.levels[1], registry)
    races = {
        "carried": _race(LevelRef(level), run, 1),
        "named": _race(visited.ref, visited.solution, RACE_IDS - 1),
    }
    maps = {"named-pieces.tmx": level, "own-code.tmx": own.level}

    storage = Storage()
    store = Store(storage, _refuse, registry)
    _play(store, pack, visited, races["named"])
    _make(store, pack, [(level, run), (own.level, own.solution)])
    expected = {
        "settings": SETTINGS,
        "store": describe_maker_s_store(store),
        "progress": describe_progress(store),
        "level_file": describe(level),
        "maps": {name: describe(it) for name, it in maps.items()},
        "races": {name: {"link": encode(it)} | describe_race(it) for name, it in races.items()},
        "editions": [
            {"link": finish(encoding(it, registry))} | describe_edition(it, registry)
            for it in (plain, pack, game_pack)
        ],
    }
    return {
        "maker/storage.json": as_json(storage),
        "maker/code.txt": export_backup(store, SETTINGS) + "\n",
        "maker/level.toml": format_level(level),
        **{f"maker/{name}": format_map(it) for name, it in maps.items()},
        "maker/expected.json": as_json(expected),
        "exported/with-a-look.json": _exported(pack, registry),
        "exported/with-its-own-code.json": _exported(with_look(game_pack), registry),
    }


def as_json(content):
    return json.dumps(content, indent=1) + "\n"


def result_of(level, run):
    return Result.of(run, final_world(level, run))


def _refuse(trouble):
    raise ValueError(trouble)


def _race(ref, run, race_id):
    racers = Racer(run, "Bo", "peacock", 11), Racer(run._replace(assisted=True), "小雨", "", 12)
    return ref._replace(racers=racers, race_id=race_id)


def _play(store, pack, visited, race):
    """Two races that were joined and one that was not, a visit, and one of two twins cleared."""
    store.write(SETTINGS_KEY, {"chosen": SETTINGS}, parse_settings)
    results, races = Results(store), Races(store)
    races.choose_name("Zoë")
    place = visited.digest, format_source(race.source), visited.level.title
    keys = [races.open(*place, race.racers, race_id) for race_id in (race.race_id, 2, 3)]
    races.join(*keys[:2])
    add_visit(results, visited, result_of(visited.level, visited.solution))
    Packs(store).keep(pack)
    second = resolve(LevelRef(source=pack.levels[1]))
    results.add(second, result_of(second.level, second.solution))
    Lessons(store, results).add("move", "jump", "swoop", "smash")
    Climbs(store).keep(parse_source("climb=7"), Climb(3, 4, 1500, 200, assisted=True))


def _make(store, pack, clears):
    drafts, keys = Drafts(store), []
    for level, run in clears:
        draft = drafts.create(DraftLevel.of(level))
        drafts.add_clear(draft, result_of(level, run))
        keys.append(draft.key)
    making = PackDrafts(store).create(pack.title, pack.author)
    shared = {"address": pack.address, "edition": pack.edition, "fingerprint": fingerprint(pack)}
    replaced = making._replace(drafts=tuple(keys), look=look_of("goal"), **shared)
    PackDrafts(store).save(replaced.with_look(pack.look))


def _exported(pack, registry):
    """Its player has cleared the second level alone."""
    storage, found = Storage(), resolve_entry(pack.levels[1], registry)
    results = Results(store_on(storage))
    results.add(found, result_of(found.level, found.solution))
    bests = [results.best(level) for level in pack.levels]
    return as_json(
        {
            "own_pack": pack_document(pack),
            "pack": describe_edition(pack, registry),
            "storage": storage,
            "best_ticks": [best and best.ticks for best in bests],
        }
    )
