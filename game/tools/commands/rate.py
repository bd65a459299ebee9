"""`ledgeling rate`: how the model player fares, as JSON."""

import json
from argparse import Namespace

from game.levels.rating import FULL, QUICK, Rating, rating
from game.sim.run import Run, compiled_for
from game.tools.commands import DONE, FAILED
from game.tools.commands.game_file import registry_of
from game.tools.commands.progress import watch
from game.tools.commands.proof import search, winning_run
from game.tools.commands.sources import load, read_inputs
from game.tools.messages import CommandError, print_message


def run(options: Namespace) -> int:
    loaded = load(options.level, registry_of(options.game))
    # A level is rated as it plays today, whatever the revision of its stored run.
    level, guide = loaded.level, Run(loaded.run.inputs) if loaded.run else None
    if options.inputs is not None:
        guide = winning_run(loaded, read_inputs(options.inputs, options.revision))
        if not guide:
            raise CommandError(f"{loaded.name}: those inputs do not win.")

    def rate_by(guide: Run) -> Rating | None:
        job = rating(
            compiled_for(level, guide), guide.inputs, QUICK if options.quick else FULL, limit=0
        )
        return watch(job, "Rating: {}%".format)

    if not (guide and (rated := rate_by(guide))):
        proof = search(level)
        if not (proof.run and (rated := rate_by(proof.run))):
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
