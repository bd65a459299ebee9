"""Times lessons, help, aces and looks from inside the game: in a page's Python, or on the desktop.

A script is a generator, which `Stopwatch` resumes after each frame.
"""

from time import perf_counter

from game.app import App
from game.levels.packs.campaign import campaign
from game.levels.packs.ghosts import ACE
from game.look.sheet import reading_sheet, write_sheet
from game.scenes import routes
from game.scenes.play.teaching.trouble import GHOST_STALL
from game.store.lessons import EVERY_LESSON
from game.store.packs import Packs
from game.ui.dialogs import wait_for
from game.view.skin.skin import skin_of

FRAMES, WARM_UP = 60, 10
PATIENCE = 60  # seconds


class Stopwatch:
    def __init__(self, ctx, script, given):
        self.ctx, self.rows, self.done = ctx, [], False
        self._frame_times = []  # in seconds, with the host's painting
        steps, frame = script(self, given), App.frame

        def timed_frame(app, now):
            began = perf_counter()
            frame(app, now)
            self._frame_times.append(perf_counter() - began)
            if next(steps, "done") == "done":
                App.frame, self.done = frame, True

        App.frame = timed_frame

    def until(self, is_done):
        deadline = perf_counter() + PATIENCE
        yield
        while self.ctx.wait.is_on or not is_done():
            assert perf_counter() < deadline, f"Stuck in {self.ctx.stack.top.name}: {self.rows}"
            yield

    def open(self, route, scene):
        self.ctx.open(route)
        yield from self.until(lambda: self.ctx.stack.top.name == scene)

    def time(self, name, steps):
        """From the first step to the last, and the longest frame on the way."""
        began = last_step = perf_counter()
        longest = 0
        for _ in steps:  # a step is work that a frame would have done
            step = perf_counter() - last_step
            yield
            longest, last_step = max(longest, step + self._frame_times[-1]), perf_counter()
        figure = f"{perf_counter() - began:6.2f} s, longest frame {longest * 1000:.0f} ms"
        self.rows.append((name, figure))

    def mean_frame(self, name):
        yield from [None] * (WARM_UP + FRAMES)
        self.rows.append((name, f"{sum(self._frame_times[-FRAMES:]) / FRAMES * 1000:6.2f} ms"))


def teaching(watch, name):
    ctx, level = watch.ctx, next(it for it in campaign().levels if it.name == name)

    def enter(lessons_done, ghost=""):
        ctx.lessons.done = lessons_done
        ctx.lessons.recall = lambda: lessons_done
        yield from watch.open(routes.PlayInPack(campaign(), level, ghost), "play")
        ctx.stack.top.waiting = False  # the clock runs, though no button is held

    yield from watch.time("an ace, from asking to racing", enter(set(EVERY_LESSON), ACE))
    assert ctx.stack.top.mode.opponent.rank == ACE
    yield from enter(set(EVERY_LESSON) - {"move"})
    yield from watch.mean_frame("a frame with a lesson")
    assert ctx.stack.top.report()["asks"]
    yield from enter(set(EVERY_LESSON))
    yield from watch.mean_frame("the same with none")
    # In play the search starts 2 s before the ghost is due. Here it has no such start.
    helper = ctx.stack.top._teacher._helper
    helper._trouble.stalled = GHOST_STALL
    yield from watch.time("help, from stuck to the ghost", watch.until(lambda: helper.ghost))


def reading(watch, sheets):
    """As the pack editor reads one."""

    def read(content):
        found = []
        wait_for(watch.ctx, reading_sheet(content), found.extend)
        yield from watch.until(lambda: found)

    yield from watch.open(routes.Title(), "title")
    for name, content in sheets.items():
        yield from watch.time(f"read {name}", read(content))


def looks(watch, codes):
    """By each look's name: a pack's name, its link, and the run of its first level."""
    ctx = watch.ctx

    def save_template(look):
        write_sheet(look)
        yield

    for name, (pack_name, code, inputs) in codes.items():
        yield from watch.open(routes.Title(), "title")
        yield from watch.time(f"{name}: pack link", watch.open(routes.Address(code), "map"))
        pack = Packs(ctx.store).find(pack_name)
        yield from watch.time(f"{name}: template", save_template(pack.look))
        skin_of.cache_clear()  # the map has made it
        level = routes.PlayInPack(pack, pack.levels[0])
        yield from watch.time(f"{name}: first frame", watch.open(level, "play"))
        assert ctx.look == pack.look
        script, ctx.stack.top.waiting = iter(inputs), False
        ctx.controls.buttons_for = lambda _, script=script: next(script, 0)
        yield from watch.mean_frame(f"{name}: a frame of play")
        del ctx.controls.buttons_for
