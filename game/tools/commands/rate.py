"""`ledgeling rate`: how the model player fares, as JSON."""

import json
from argparse import Namespace

from game.levels.rating import FULL, QUICK, Rating, rating
from game.sim.run import Run
from game.tools.commands import DONE, FAILED
from game.tools.commands.progress import watch
from game.tools.commands.proof import cut_at_win, search
from game.tools.commands.sources import load, read_inputs
from game.tools.messages import CommandError, print_message


def run(options: Namespace) -> int:
    loaded = load(options.level)
    level, guide = loaded.level, loaded.run.inputs if loaded.run else None
    if options.inputs is not None:
        guide = read_inputs(options.inputs)
        if not cut_at_win(level, Run(guide)):
            raise CommandError(f"{loaded.name}: those inputs do not win.")

    def rate_by(guide: bytes) -> Rating | None:
        job = rating(level, guide, QUICK if options.quick else FULL, limit=0)
        return watch(job, "Rating: {}%".format)

    if not (guide and (rated := rate_by(guide))):
        proof = search(level)
        if not (proof.run and (rated := rate_by(proof.run.inputs))):
            print_message(f"{loaded.name}: {proof.verdict}")
            return FAILED
    if rated.unplanned:
        print_message(
            f"{loaded.name}: in places the model had to copy the guide, so it may rate too high."
        )
    report = {
        "deaths": rated.deaths,
        "seconds": rated.seconds,
        "hot_spots": [spot._asdict() for spot in rated.hot_spots],
        "sections": [section._asdict() for section in rated.sections],
        "unplanned": [{"column": column, "row": row} for column, row in rated.unplanned],
    }
    print(json.dumps(report))
    return DONE
