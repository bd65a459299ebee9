"""Measures levels as they are made: python -m tests.levels.review FILE... [--only rating,view]

Columns and rows count from 0, as in a level file. What is wrong is printed in capitals.
"""

import argparse
import sys
import time
from functools import cached_property
from pathlib import Path

from game.levels.files.level_file import read_level
from game.levels.packs.campaign import StoredRuns, shipped_file, shipped_packs
from game.levels.packs.pack import PackLevel
from game.levels.rating import FULL, QUICK
from game.levels.runs.runs_file import read_script, read_scripts
from game.levels.runs.script import format_script, holds
from game.levels.solver import BROWSER_LIMIT
from game.physics.units import TICKS_PER_SECOND
from game.sim.compiled_level import CompiledLevel
from game.sim.revisions import NEWEST
from game.sim.run import Run, final_world
from game.strings import InputError
from game.tools.pack_index import stated_medals
from tests.levels.measures import bots, film, key_piece, landings, model, runs, shape
from tests.levels.measures.cache import FOLDER
from tests.levels.measures.checkpoints import stranded_checkpoints
from tests.levels.measures.taps import with_taps_only
from tests.levels.measures.trace import trace_lines
from tests.levels.newest_runs import known_wins
from tests.newcomer.alone import try_alone, worst_spots

LONGEST_STRETCHES = 4  # under a roof, that are named


class NoRunError(Exception):
    """A measure needs a win, and there is none."""


class Review:
    """Of one level file. Each measure prints its lines, and finds only the runs that it needs."""

    def __init__(self, path, options):
        self._path, self._options = path, options
        self._level = read_level(path.read_bytes())
        self._compiled = CompiledLevel(self._level)
        self._entry = _shipped_entry(path)
        self.is_sound = True  # False if a run is missing or a checkpoint cannot win

    # Runs

    @cached_property
    def _stored(self):
        file = self._path.with_suffix(".runs")
        if self._options.fresh or not file.exists():
            return []
        stored = [script.inputs for script in read_scripts(file.read_text("utf-8"))]
        return stored + (known_wins(self._entry.source) if self._entry else [])

    def _find(self, name, given, known, berry=False):
        if given and not runs.wins_fairly(self._compiled, given, berry):
            ending = [*trace_lines(self._compiled, given)][-1]
            _show(name, f"THE SCRIPT IS NO FAIR {name.upper()}: {ending}. See --only trace")
            return None
        known = [given] if given else known
        inputs, how = runs.find_run(self._compiled, known, berry, self._options.limit)
        how = "given" if given else how
        _show(name, f"{self._describe(inputs)} ({how})" if inputs else f"NONE: {how}")
        return inputs

    @cached_property
    def _win(self):
        plain = [it for it in self._stored if not final_world(self._compiled, Run(it)).berries]
        if win := self._find("win", self._options.inputs, plain):
            return win
        raise NoRunError

    @cached_property
    def _berry(self):
        if not self._level.number_of("berry"):
            return self._win
        if berry := self._find("berry", self._options.berry_inputs, self._stored, berry=True):
            return berry
        raise NoRunError

    @cached_property
    def _rated(self):
        return model.rated(self._compiled, self._win, QUICK if self._options.quick else FULL)

    @property
    def _watched(self):
        """The run that a trace, a picture or the view is of. It need not win."""
        match self._options.run:
            case "safe":
                return self._rated.safe_run
            case "berry":
                return self._options.berry_inputs or self._berry
            case "taps":
                return with_taps_only(self._level, self._medals["gold"]).inputs
        return self._options.inputs or self._win

    @cached_property
    def _medals(self):
        entry, par = self._entry, len(self._win)
        if entry and _is_released(entry):
            return entry.medal_ticks()
        stated = (
            stated_medals(self._path.resolve().parent, entry.edition_name, par) if entry else {}
        )
        return PackLevel("", "", "", par, **stated).medal_ticks()

    def _describe(self, inputs):
        words = f"{_seconds(len(inputs))}, {len(holds(inputs))} holds"
        return f"{words}: {format_script(inputs)}" if self._options.script else words

    def write(self):
        if self._entry and _is_released(self._entry):
            raise ValueError(
                f"{self._entry.source} is released, so its runs must not change. "
                f"Run `python -m game.tools.new_edition {self._entry.name}` first."
            )
        lines = f"revision={NEWEST}", format_script(self._win), format_script(self._berry)
        self._path.with_suffix(".runs").write_text("\n".join(lines) + "\n", "utf-8", newline="\n")

    # Measures

    def win(self):
        if final_world(self._compiled, Run(self._win)).berries:
            _show("", "IT TAKES THE BERRY, which the plain run must do without")

    def berry(self):
        _show("  detour", f"{runs.berry_detour(StoredRuns(self._win, self._berry)):.1f} s")

    def medals(self):
        par = len(self._win)
        times = (f"{name} {_seconds(it)} ({it / par:.0%})" for name, it in self._medals.items())
        _show("medals", ", ".join(times))

    def roof(self):
        stretches = shape.roofed_stretches(self._compiled, Run(self._win))
        share = sum(it.ticks for it in stretches) / len(self._win)
        most = shape.MOST_UNDER_ROOF[self._level.theme]
        verdict = "under" if share < most else "OVER"
        _show("roof", f"{share:.0%} of the run, {verdict} its world's {most:.0%}")
        for it in sorted(stretches, key=lambda it: -it.ticks)[:LONGEST_STRETCHES]:
            _show("", f"{_seconds(it.ticks)} from {it.first} to {it.last}")

    def bot(self):
        _show("bot", f"wins {bots.blind_wins(self._compiled)} of {bots.BOT_TRIES}")

    def rhythm(self):
        winner, reached = bots.rhythm_result(self._compiled)
        if winner:
            _show("rhythm", f"WINS in {_seconds(reached)}: {winner}")
        else:
            _show("rhythm", f"none wins; the best gets to column {reached}")

    def taps(self):
        gold = self._medals["gold"]
        _show("taps", f"{with_taps_only(self._level, gold)} (gold is {_seconds(gold)})")

    def one_button(self):
        failure = runs.one_button_failure(self._compiled, self._options.limit)
        _show("one_button", f"NO WIN: {failure}" if failure else "wins")

    def rating(self):
        rated = self._rated
        _show("rating", f"{rated.deaths} deaths, {rated.seconds} s")
        _show("  sections", "; ".join(f"from {it.start} {it.deaths}" for it in rated.sections))
        if rated.hot_spots:
            _show("  hot spots", "; ".join(f"{it[:2]} {it.deaths}" for it in rated.hot_spots))
        if rated.unplanned:
            places = " ".join(map(str, rated.unplanned))
            _show("  UNPLANNED", f"the model took over from the win at {places}, so may rate high")
        _show("  safe run", self._describe(rated.safe_run))
        if len(rated.safe_run) > self._medals["silver"]:
            _show("", f"THE SAFE RUN MISSES SILVER, {_seconds(self._medals['silver'])}")
        if rated.seconds * TICKS_PER_SECOND > self._medals["bronze"]:
            _show("", f"WITH ITS DEATHS IT MISSES BRONZE, {_seconds(self._medals['bronze'])}")

    def view(self):
        inputs = self._watched if self._options.run else self._rated.safe_run
        hidden = landings.hidden_on_any_screen(self._compiled, inputs)
        _show("view", f"{len(hidden)} HIDDEN" if hidden else "every landing is in view")
        for line in hidden:
            _show("", line)

    def checkpoints(self):
        lighting = self._win, self._berry
        stranded = stranded_checkpoints(self._compiled, lighting, self._options.limit)
        lines = [f"{cell} {verdict}" for cell, verdict in stranded.items()]
        count = self._level.number_of("checkpoint")
        _show("checkpoints", "NO WIN: " + "; ".join(lines) if lines else f"all {count} can win")
        self.is_sound &= not stranded

    def key(self):
        _, names = key_piece.heading_of(self._path.read_text("utf-8"))
        ticks, par = key_piece.ticks_without(self._level, names), len(self._win)
        outcome = f"{ticks / par:.2f} times as long" if ticks else "no win"
        too_little = ticks and ticks < key_piece.LEAST_SLOWING * par
        _show("key", f"without {', '.join(names)}: {outcome}" + ", TOO LITTLE" * bool(too_little))

    def newcomer(self):
        tries = [
            try_alone(self._level, self._entry, self._rated.safe_run, seed, self._options.patience)
            for seed in range(self._options.tries)
        ]
        _show("newcomer", f"clears {sum(it.has_cleared for it in tries)} of {len(tries)}")
        for it in tries:
            _show("", it)
        if spots := worst_spots([cell for it in tries for cell in it.deaths]):
            _show("  dies after", "; ".join(f"leaving {cell} ×{count}" for cell, count in spots))

    def trace(self):
        print(*trace_lines(self._compiled, self._watched), sep="\n")

    def map(self):
        try:
            inputs = self._watched
        except NoRunError:
            inputs = b""
        film.write_map(self._level, inputs, out := self._picture("map"))
        _show("map", out)

    def film(self):
        options, out = self._options, self._picture(self._options.screen)
        device = landings.SCREENS[options.screen]
        film.write_sheet(self._level, self._watched, device, out, options.every, options.ticks)
        _show("film", out)

    def _picture(self, kind):
        self._options.out.mkdir(parents=True, exist_ok=True)
        return self._options.out / f"{self._path.stem}-{kind}.png"


USUAL = ("win", "berry", "medals", "roof", "bot", "rating", "view", "one_button", "checkpoints")
ON_REQUEST = ("key", "taps", "rhythm", "newcomer", "trace", "map", "film")
MEASURES = USUAL + ON_REQUEST


def _shipped_entry(path):
    places = (place for pack in shipped_packs().values() for place in pack.levels)
    editions = (edition for place in places for edition in (*place.earlier, place))
    return next((it for it in editions if shipped_file(it, ".toml") == path.resolve()), None)


def _is_released(entry):
    """As far as the folders tell. A later edition that is on the map may be released too."""
    return shipped_packs()[entry.pack].frozen and (entry.is_replaced or not entry.earlier)


def _seconds(ticks):
    return f"{ticks / TICKS_PER_SECOND:.1f} s"


def _show(name, text):
    print(f"  {name:12} {text}", flush=True)


def _measures(text):
    if unknown := set(text.split(",")) - set(MEASURES):
        raise argparse.ArgumentTypeError(f"{', '.join(unknown)}: choose from {','.join(MEASURES)}")
    return text.split(",")


def _script(text):
    try:
        return read_script(Path(text[1:]).read_text("utf-8") if text[:1] == "@" else text).inputs
    except (InputError, OSError) as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _span(text):
    first, _, last = text.partition(":")
    return range(int(first or 0), int(last or 0))


def _parser():
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("files", nargs="+", type=Path, metavar="FILE")
    add("--only", type=_measures, default=USUAL, help=",".join(MEASURES))
    add("--inputs", type=_script, help="a script, or @FILE, to use as the win")
    add("--berry-inputs", type=_script, help="the same for the run that takes the berry")
    add("--write", action="store_true", help="store the two runs as NAME.runs")
    add("--fresh", action="store_true", help="solve even if a stored run wins")
    add("--quick", action="store_true", help="a rougher rating")
    add("--script", action="store_true", help="print each run's buttons")
    add("--limit", type=int, default=BROWSER_LIMIT, help="of the solver's work")
    add("--tries", type=int, default=3, help="of the newcomer")
    add("--patience", type=int, default=300, help="seconds of play after which it gives up")
    add("--run", choices=("win", "berry", "safe", "taps"), help="for trace, map, film and view")
    add("--screen", choices=landings.SCREENS, default="laptop", help="of the film")
    add("--every", type=int, default=0, help="ticks between the film's frames")
    add("--ticks", type=_span, default=range(0), metavar="FROM:TO", help="the part to film")
    add("--out", type=Path, default=FOLDER.parent / "films", help="the folder for pictures")
    return parser


def review(path, options):
    """False if the level cannot be read, a run is missing or a checkpoint cannot win."""
    try:
        reviewing = Review(path, options)
        if options.write:
            reviewing.write()
        for measure in options.only:
            getattr(reviewing, measure)()
    except NoRunError:
        return False
    except (InputError, OSError, ValueError) as error:
        _show("STOPPED", error)
        return False
    return reviewing.is_sound


def main(arguments=None):
    options, is_sound = _parser().parse_args(arguments), True
    for path in (it for it in options.files if it.name != "pack.toml"):
        began = time.process_time()
        print(path)
        is_sound &= review(path, options)
        _show("took", f"{time.process_time() - began:.1f} s of processor time")
    return 0 if is_sound else 1


if __name__ == "__main__":
    sys.exit(main())
