"""Each feature, small and large, through each interface that has it.

In the game, each is timed from its press or link to its result, while frames go on.
`feature_scripts` has lessons, help, aces and looks. `own_game` times a maker's build and reload.
"""

import asyncio
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from game.app import App
from game.assets import PROJECT
from game.hosts.pygame_host import PygameHost
from game.levels.jobs import finish
from game.levels.links.pack_link import decoding
from game.levels.packs.campaign import campaign, campaign_level, stored_win
from game.levels.packs.limits import MAX_LEVELS
from game.levels.runs.racers import MAX_RACERS
from game.levels.runs.script import format_script
from game.scenes import routes
from game.store.lessons import SKIPPED_INTRO
from game.store.races import Races
from game.tools import bundle
from game.tools.bundle.pack_site import FolderSite
from tests import packs
from tests.benchmarks import feature_scripts, rig
from tests.benchmarks.races import race_link
from tests.benchmarks.sheets import LOOKS, sheets
from tests.levels.newest_runs import newest_runs
from tests.pack_looks import with_look
from tests.tools.running import COMMAND

BY_LENGTH = sorted(campaign().levels, key=lambda level: level.par)
LEVELS = {"small": BY_LENGTH[0], "large": BY_LENGTH[-1]}
RACERS = {"small": 2, "large": MAX_RACERS}
PACK_SIZES = {"small": 3, "large": MAX_LEVELS}
POLL_MS = 500
READY = "Ready to pass on."
RATE = """
from game.levels.packs.campaign import stored_win
from game.levels.rating import QUICK, rate
from game.sim.run import compiled_for
win = stored_win({name!r})
rate(compiled_for(campaign_level({name!r}), win), win.inputs, QUICK).deaths
"""
EXPORT = """
from game.levels.jobs import finish
from game.levels.links.pack_link import decoding
pack = finish(decoding({code!r}))
"""


def pack_of(size):
    """The campaign's levels, over again if there are too few."""
    names = [level.name for level in BY_LENGTH * 2][:size]
    runs = map(stored_win, names)
    clears = zip(map(campaign_level, names), runs, strict=True)
    return packs.pack_of(list(clears), opening="")


def seconds(action):
    started = time.perf_counter()
    action()
    return time.perf_counter() - started


def in_browser(bench, size, code):
    name, racers = LEVELS[size].name, RACERS[size]

    def follow(fragment, condition):
        bench.evaluate(f"location.hash = {fragment!r}")
        bench.wait_until(condition)

    def export():
        bench.python("ctx.open(routes.ExportPack(pack))")
        bench.wait_for_scene("exported")

    def clip():
        bench.point_at(*bench.target("Clip"))
        bench.wait_until(f"state.message === {READY!r}")

    yield "quick rating, with no frames", seconds(lambda: bench.python(RATE.format(name=name)))
    link, shown = race_link(name, racers), f"state.standings?.length === {racers}"
    yield "race link, to the level", seconds(lambda: follow(link, shown))
    replayed = f"{shown} && state.standings.every((it) => it.ticks)"
    yield "then to every run replayed", seconds(lambda: bench.wait_until(replayed))
    bench.python("mode = ctx.stack.top.mode; mode.race.enter(mode.solution)")
    bench.python("mode.share_result().action()")
    bench.wait_for_scene("ask")
    bench.hesitate()
    yield "reply", seconds(lambda: (bench.press("Enter"), bench.target("Clip")))
    bench.hesitate()
    yield "clip", seconds(clip)
    bench.python("ctx.open(routes.Title())")
    yield "pack link, checked", seconds(lambda: follow(code, "state.scene === 'map'"))
    bench.python(EXPORT.format(code=code))
    yield "export", seconds(export)


def desktop_app(folder):
    """The pygame-ce host, with no screen or speaker, and saves of its own."""
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    os.environ.update(XDG_DATA_HOME=str(folder), WIN_PD_OVERRIDE_LOCAL_APPDATA=str(folder))
    host = PygameHost(open_site=lambda: FolderSite(bundle.cached_build()))
    app = App(host)
    app.ctx.lessons.add(SKIPPED_INTRO)  # or a race link would open the lesson
    return app


async def play_until(app, is_done):
    while not is_done():
        app.frame(await app.host.next_frame())


def on_desktop(folder, size, code):
    app, name, racers = desktop_app(folder), LEVELS[size].name, RACERS[size]
    ctx = app.ctx

    def timed(action, is_done):
        return seconds(lambda: (action(), asyncio.run(play_until(app, is_done))))

    def opening(route, scene):
        return timed(lambda: ctx.open(route), lambda: ctx.stack.top.name == scene)

    timed(lambda: None, lambda: ctx.stack.top.name == "title")
    yield "race link, to the level", opening(routes.Address(race_link(name, racers)), "play")
    mode = ctx.stack.top.mode
    yield "then to every run replayed", timed(lambda: None, lambda: mode.race.done)
    mode.race.enter(mode.solution)
    Races(ctx.store).choose_name("A")
    yield "reply", timed(mode.share_result().action, lambda: ctx.stack.top.page.find("Clip"))
    clip = ctx.stack.top.page.find("Clip").press
    yield "clip", timed(clip, lambda: app.state()["message"] == READY)
    yield "pack link, checked", opening(routes.Address(code), "map")
    yield "export", opening(routes.ExportPack(finish(decoding(code))), "exported")


def time_command(*typed):
    options = {"cwd": PROJECT, "capture_output": True, "check": True}
    return seconds(lambda: subprocess.run([*COMMAND, *typed], **options))


def on_command_line(folder, size, code):
    name, file = LEVELS[size].name, folder / f"{size}.pack.txt"
    file.write_text(code)
    race, script = race_link(name, RACERS[size]), format_script(newest_runs(name).win)
    yield "rate --quick", time_command("rate", name, "--quick")
    yield "share --name", time_command("share", race, "--name", "A", "--inputs", script)
    yield "check a race", time_command("check", race)
    yield "check a pack", time_command("check", file)
    yield "build --pack", time_command("build", "--pack", file, "--out", folder / size)
    yield "render a GIF", time_command("render", name, "-o", folder / f"{size}.gif")


def packs_by_look():
    return {name: with_look(pack_of(PACK_SIZES["small"]), it) for name, it in LOOKS.items()}


def scripts():
    """A heading, the name of one of `feature_scripts`, and what it is given."""
    for size, level in LEVELS.items():
        yield f"{size}: level {level.name}", "teaching", level.name
    yield "sheets", "reading", sheets()
    run = stored_win(BY_LENGTH[0].name).inputs
    links = {name: (it.name, packs.code_of(it), run) for name, it in packs_by_look().items()}
    yield "looks", "looks", links


def scripts_in_browser():
    with (
        rig.served_game() as url,
        rig.chromium() as browser,
        rig.tab(browser, url, burst=None) as bench,
    ):
        bench.start().python(Path(feature_scripts.__file__).read_text("utf-8"))
        for heading, script, given in scripts():
            bench.python(f"watch = Stopwatch(ctx, {script}, {given!r})")
            while not (bench.python("watch.done") or bench.failure()):
                bench.page.wait_for_timeout(POLL_MS)
            yield heading, bench.python("watch.rows")


def scripts_on_desktop(folder):
    app = desktop_app(folder)
    asyncio.run(play_until(app, lambda: app.ctx.stack.top.name == "title"))
    for heading, script, given in scripts():
        watch = feature_scripts.Stopwatch(app.ctx, getattr(feature_scripts, script), given)
        asyncio.run(play_until(app, lambda watch=watch: watch.done))
        yield heading, watch.rows


def looks_on_command_line(folder):
    """No command has lessons, help or aces."""

    def row(name, *typed):
        return name, f"{time_command(*typed):6.2f} s"

    template = "look", "--force", "--out", folder / "template.png"
    rows = [row("look: the blank template", *template)]
    own = shutil.copytree(PROJECT / "examples/moon_robot", folder / "own")
    for name, content in sheets().items():
        (own / "look.png").write_bytes(content)
        rows.append(row(f"look, of {name}", *template, own))
    for name, pack in packs_by_look().items():
        (file := folder / "looks.pack.txt").write_text(packs.code_of(pack))
        rows.append(row(f"check a pack: {name}", "check", file))
    yield "looks", rows


def print_scripted():
    with tempfile.TemporaryDirectory() as folder:
        interfaces = {
            "browser": scripts_in_browser(),
            "desktop": scripts_on_desktop(Path(folder)),
            "command": looks_on_command_line(Path(folder)),
        }
        for interface, tables in interfaces.items():
            for heading, rows in tables:
                print(heading)
                for name, figure in rows:
                    print(f"  {interface}: {name:34}{figure}")


def main():
    bundle.cached_build()  # which `build --pack` starts from
    print_scripted()
    for size, level in LEVELS.items():
        code = packs.code_of(pack_of(PACK_SIZES[size]))
        print(f"{size}: level {level.name} of {level.par} ticks, {RACERS[size]} racers, ", end="")
        print(f"a pack of {PACK_SIZES[size]} in {len(code):,} characters")
        with (
            rig.served_game() as url,
            rig.chromium() as browser,
            rig.tab(browser, url, burst=None) as bench,
        ):
            for name, taken in in_browser(bench.start(), size, code):
                print(f"  browser: {name:30}{taken:6.2f} s")
        with tempfile.TemporaryDirectory() as folder:
            for name, taken in on_desktop(Path(folder), size, code):
                print(f"  desktop: {name:30}{taken:6.2f} s")
            for name, taken in on_command_line(Path(folder), size, code):
                print(f"  command: {name:30}{taken:6.2f} s")


if __name__ == "__main__":
    main()
