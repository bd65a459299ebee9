"""Memory over half an hour of play, run faster than real time with every frame drawn.

A lap wins two campaign levels in each world, then restarts and pauses a generated level
that no earlier lap had. Memory is read at the title after each lap, with garbage collected.
"""

import json
from collections import Counter

from game.levels.packs.campaign import campaign
from game.physics.units import TICKS_PER_SECOND
from tests.benchmarks import rig

NAMES = [level.name for level in campaign().levels]
MINUTES, WARM_UP_LAPS, BURST = 30, 2, 20
LEVELS = NAMES[2::4]
CODE = "JS code kB"  # shown but not judged: the browser compiles and drops code as it sees fit
NOISE = 0.01  # the text in caches differs a little from lap to lap
STAMPS_EXPIRE = 5 * TICKS_PER_SECOND  # frames
RUNTIME = "await import(new URL(`${ledgelingLoading.release.folder}/boot.js`, location.href))"
WASM_BYTES = f"async () => (await ({RUNTIME}).python)._module.HEAP8.length"


def lap(bench, number):
    """Gives the ticks of its winning runs. Time in menus does not count as play."""
    ticks = 0
    for name in LEVELS:
        bench.python(f"play_stored_run({name!r})")
        ticks += bench.play_out()
    bench.python("steer([])")
    bench.page.evaluate(f"location.hash = 'endless={number}'")
    bench.wait_for_scene("play")
    bench.press("KeyR", "Escape")
    bench.wait_for_scene("pause")
    bench.press("Escape")
    bench.python("ctx.open(routes.Title())")
    bench.frames(STAMPS_EXPIRE)
    return ticks


def heap_by_kind(devtools):
    """Bytes of JavaScript's heap, from a snapshot. What lies outside it is counted elsewhere."""
    chunks = []

    def keep(event):
        chunks.append(event["chunk"])

    devtools.on("HeapProfiler.addHeapSnapshotChunk", keep)
    devtools.send("HeapProfiler.takeHeapSnapshot")
    devtools.remove_listener("HeapProfiler.addHeapSnapshotChunk", keep)
    snapshot, sizes = json.loads("".join(chunks)), Counter()
    meta, nodes = snapshot["snapshot"]["meta"], snapshot["nodes"]
    fields = meta["node_fields"]
    columns = (nodes[fields.index(name) :: len(fields)] for name in ("type", "self_size"))
    for kind, size in zip(*columns, strict=True):
        sizes[meta["node_types"][0][kind]] += size
    del sizes["native"]
    return sizes


def reading(bench):
    objects, size = bench.python("live_objects()")
    for _ in range(2):  # what the first collection finalises, the second frees
        bench.devtools.send("HeapProfiler.collectGarbage")
        bench.page.wait_for_timeout(100)
    kinds = heap_by_kind(bench.devtools)
    heap = bench.devtools.send("Runtime.getHeapUsage")
    page = bench.devtools.send("Memory.getDOMCounters")
    return {
        "JS data kB": (sum(kinds.values()) - kinds["code"]) // 1000,
        CODE: kinds["code"] // 1000,
        "buffers kB": heap["backingStorageSize"] // 1000,  # the painter's pictures are these
        "Wasm kB": bench.page.evaluate(WASM_BYTES) // 1000,
        "Python kB": size // 1000,
        "Py objects": objects,
        "DOM nodes": page["nodes"],
    }


def main():
    readings, minutes = [], 0
    with (
        rig.served_game() as url,
        rig.chromium(paced=False) as browser,
        rig.tab(browser, url, BURST) as bench,
    ):
        bench.start()
        while minutes < MINUTES:
            minutes += lap(bench, len(readings)) / TICKS_PER_SECOND / 60
            readings.append(reading(bench))
            if len(readings) == 1:
                print(*(f"{heading:>11}" for heading in ("minutes", *readings[0])))
            print(f"{minutes:11.1f}", *(f"{value:11}" for value in readings[-1].values()))
    warm, last = readings[WARM_UP_LAPS - 1], readings[-1]
    growth, name = max((last[name] / warm[name] - 1, name) for name in warm if name != CODE)
    figure = f"the most growth after lap {WARM_UP_LAPS} is {growth:.2%} ({name})"
    rig.verdict(f"{figure}, target none beyond {NOISE:.0%} of noise", growth <= NOISE)


if __name__ == "__main__":
    main()
