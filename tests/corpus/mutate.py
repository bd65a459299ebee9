"""Changes each number and truth value in the simulation in turn, and shows that the corpus notices.

    python -m tests.corpus.mutate [FILE ...]

It fails if a change goes unnoticed with no reason given, or if a given reason is out of date.
"""

import signal
import sys
from collections import Counter
from importlib import import_module

from tests.corpus.exemptions import listed_reasons, rule_for
from tests.corpus.mutants import changed, find_values
from tests.corpus.recordings import own_game_runs, recorded_runs

HANG_SECONDS = 20  # of processor time in one run: a changed value can make a loop endless
LARGE = 100
LIKELY_RUNS = 60  # the latest witnesses, then the shortest runs


def steps_for(value):
    """The changes to try, in order. Rounding to whole units can swallow 1 in a large value."""
    if isinstance(value.node.value, bool):
        return {"negated": -1 if value.node.value else 1}
    steps = {"raised by 1": 1, "lowered by 1": -1}
    if value.node.value >= LARGE:
        steps["raised by 5%"] = value.node.value // 20
    return steps


def noticed_step(value, runs):
    """The name of a change that breaks a run, or None.

    Every change gets the likely runs first, since one that goes unnoticed costs the whole corpus.
    """
    steps = steps_for(value)
    for among in (slice(LIKELY_RUNS), slice(LIKELY_RUNS, None)):
        for name, step in steps.items():
            if find_witness(value, step, runs, among):
                return name
    return None


def find_witness(value, step, runs, among=slice(None)):
    """The first run that a change breaks, or None. It moves to the front, for the next value."""
    with changed(value, step):
        for recorded in runs[among]:
            if _is_broken(recorded):
                runs.remove(recorded)
                runs.insert(0, recorded)
                return recorded
    return None


def _is_broken(recorded):
    if hasattr(signal, "setitimer"):
        signal.signal(signal.SIGVTALRM, _give_up)
        signal.setitimer(signal.ITIMER_VIRTUAL, HANG_SECONDS)
    try:
        recordings = import_module("tests.corpus.recordings")  # afresh, with the change
        level, run = recordings.open_link(recorded["link"], recorded.get("game"))
        return recordings.first_difference(level, run, recorded["checksums"]) is not None
    except Exception:
        return True
    finally:
        if hasattr(signal, "setitimer"):
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def _give_up(*_):
    raise TimeoutError


def main(files):
    runs = sorted(recorded_runs() + own_game_runs(), key=lambda recorded: recorded["ticks"])
    everything = find_values()
    if find_witness(everything[0], 0, runs):
        return f"With nothing changed, the run {runs[0]['name']!r} already differs."
    if unknown := set(files) - {value.file for value in everything}:
        return f"No file of the simulation with a value in it is named {min(unknown)}."

    reasons, counts = listed_reasons(), Counter()
    faults = [
        f"Listed, but not in the source: {key}"
        for key in reasons.keys() - {value.key for value in everything}
    ]
    for value in everything:
        if files and value.file not in files:
            continue
        if rule := rule_for(value):
            counts[f"exempt: {rule}"] += 1
            print(f"{value}\n    {rule}")
            continue
        if noticed := noticed_step(value, runs):
            counts[f"noticed when {noticed}"] += 1
            if value.key in reasons:
                faults.append(f"Listed, but noticed by {runs[0]['name']!r}: {value}")
        elif value.key in reasons:
            counts["unnoticed, with a listed reason"] += 1
            print(f"{value}\n    {reasons[value.key]}", flush=True)
        else:
            counts["unnoticed, with no reason"] += 1
            faults.append(f"Unnoticed: {value}")

    if find_witness(everything[0], 0, runs, slice(LIKELY_RUNS)):
        faults.append(f"With nothing changed, the run {runs[0]['name']!r} now differs.")
    print(f"\n{counts.total()} values, {len(runs)} runs")
    for outcome, count in counts.most_common():
        print(f"{count:5} {outcome}")
    return "\n".join(faults) or None


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
