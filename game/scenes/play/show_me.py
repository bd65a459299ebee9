"""Watching a winning run, after a search for one if none is known."""

from game.scenes.play.mode import GameMode
from game.scenes.play.watch import Demonstration, Watch
from game.scenes.play.world_scene import push_prepared
from game.sim.run import Run
from game.ui import style
from game.ui.buttons import Button
from game.ui.dialogs import Notice, Parts, Waiting, closing, wait_for
from game.ui.extras import with_extras


def show_me(mode: GameMode) -> None:
    wait_for(mode.ctx, mode.recall_solution(), lambda _: _watch_or_search(mode))


def _watch_or_search(mode: GameMode) -> None:
    rivals_wins = (it.trace.win for it in mode.race.rivals)
    if run := mode.demonstration() or mode.solution or next(rivals_wins, None):
        push_prepared(mode.ctx, lambda: Demonstration(mode.ctx, mode.compiled, run))
    else:
        with_extras(mode.ctx, lambda: _search(mode))


def _search(mode: GameMode) -> None:
    from game.levels import solver  # one of the extras

    ctx = mode.ctx
    failures = {
        solver.NO_WAY: "watch.no_way",
        solver.NOT_FOUND: "watch.not_found",
        solver.GAVE_UP: "watch.gave_up",
    }

    def found(solution: solver.Solution) -> None:
        run = Run(solution.inputs, revision=mode.compiled.revision.number)
        if solution.verdict == solver.WINNABLE:
            mode.solution = run
            show_me(mode)
        else:
            _offer_attempt(mode, ctx.say(failures[solution.verdict]), run)

    job = mode.ctx.jobs.start(solver.search(mode.compiled, limit=solver.BROWSER_LIMIT))
    ctx.push(Waiting(ctx, ctx.say("watch.searching"), job, found))


def _offer_attempt(mode: GameMode, message: str, attempt: Run) -> None:
    ctx = mode.ctx
    watch = closing(ctx, lambda: push_prepared(ctx, lambda: Watch(ctx, mode.compiled, attempt)))

    def actions() -> Parts:
        return [
            Button(ctx.say("app.ok"), ctx.pop, tone=style.PRIMARY),
            Button(ctx.say("watch.attempt"), watch) if attempt.inputs else None,
        ]

    ctx.push(Notice(ctx, ctx.say("pause.show_me"), message, actions=actions))
