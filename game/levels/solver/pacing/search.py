"""Chooses edits to a route, mark by mark, and goes back for more when they lead nowhere."""

from collections.abc import Iterable
from typing import Protocol

from game.levels.solver.pacing.route import Attempt, Edit, Route
from game.levels.solver.work import Counted

FOLLOW = Edit(0, (), is_pause=True)
MOST_SETBACKS = 3  # at one mark, before the search gives up its latest edits
SURVIVOR_TRIES = 8  # attempts from each mark


class Editor(Protocol):
    def edits(self, attempt: Attempt, setbacks: int) -> Iterable[Edit]:
        """Those to try at a mark. After setbacks just ahead, it should offer more."""

    def cost(self, attempt: Attempt) -> int:
        """Attempts at the same mark are compared by it."""

    def charge(self, before: Attempt, after: Attempt) -> None:
        """Note in an attempt what its last edit cost."""


def edited(
    route: Route, editor: Editor, width: int, others: Iterable[bytes] = ()
) -> Counted[bytes]:
    """The cheapest win found, keeping `width` attempts at each mark.

    It may begin as one of the `others` does, and change to the route where the two meet.
    """
    marks = route.marks
    pools: dict[int, list[Attempt]] = {mark: [] for mark in marks}
    pools[0].append(route.exact[0])
    for other in others:
        for joiner in (yield from route.joiners(other)):
            pools[joiner.at].append(joiner)
    tried: set[tuple[Attempt, Edit]] = set()
    number = furthest = stuck_at = setbacks = 0
    while number < len(marks) - 1:
        if number > stuck_at:
            setbacks = 0
        for start in _best(pools[marks[number]], editor, width << setbacks // 2):
            for edit in (FOLLOW, *editor.edits(start, setbacks)):
                if (start, edit) in tried:
                    continue
                tried.add((start, edit))
                if after := (yield from route.play(start, edit)):
                    editor.charge(start, after)
                    pools[after.at].append(after)
                    furthest = max(furthest, after.at)
        if furthest > marks[number]:
            number += 1
        elif setbacks < MOST_SETBACKS:
            stuck_at, setbacks = number, setbacks + 1
            number = max(0, number - (1 << setbacks) + 1)
        else:
            number += 1
            survivor = yield from _survivor(route, editor, pools, marks[number])
            pools[survivor.at].append(survivor)
            furthest = survivor.at
    return bytes(min(pools[marks[-1]], key=editor.cost).inputs)


def _survivor(
    route: Route, editor: Editor, pools: dict[int, list[Attempt]], goal: int
) -> Counted[Attempt]:
    """The attempt that gets to a mark with no more edits, from the latest mark that has one.

    An edit can spoil a jump far ahead, as a pause does once a creature there is awake.
    """
    for mark in reversed(route.marks[: route.marks.index(goal)]):
        for start in _best(pools[mark], editor, SURVIVOR_TRIES):
            attempt: Attempt | None = start
            while attempt and attempt.at < goal:
                attempt = yield from route.play(attempt, FOLLOW)
            if attempt:
                return attempt
    return route.exact[goal]


def _best(pool: list[Attempt], editor: Editor, count: int) -> list[Attempt]:
    distinct: dict[tuple[int, ...], Attempt] = {}
    for attempt in sorted(pool, key=editor.cost):
        world = attempt.world
        distinct.setdefault((world.tick, world.player.x, world.player.dx, world.gems), attempt)
    return list(distinct.values())[:count]
