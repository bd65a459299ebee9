"""Which lessons the player has done, so that nobody is taught twice."""

from game.levels.packs.campaign import FIRST_CAMPAIGN, shipped_packs
from game.sim.level import LESSONS
from game.store.documents import Document, Store
from game.store.results import Results

KEY = "lessons"
# Besides those that a level's hints name.
BOUNCE, SMASH = "bounce", "smash"  # the dive, on a spring and on bricks
EVERY_LESSON = (*LESSONS, BOUNCE, SMASH)
SKIPPED_INTRO = "skipped_intro"
WITHOUT_WINGS = ("move", "jump", "high_jump")


class Lessons:
    def __init__(self, store: Store, results: Results) -> None:
        self._store, self._results = store, results
        self.done: set[str] = set()  # as last recalled, and since

    def recall(self) -> set[str]:
        """With what another tab has stored, and what results from before any lesson show."""
        self.done |= self._stored()
        if "swoop" not in self.done and (shown := self._shown_by_results()) - self.done:
            self.add(*shown)
        return self.done

    def add(self, *lessons: str) -> None:
        self.done.update(lessons)
        self._store.write(KEY, {"done": sorted(self._stored().union(lessons))}, _parse)

    def _stored(self) -> set[str]:
        return self._store.read(KEY, _parse) or set()

    def _shown_by_results(self) -> set[str]:
        """Those of an earlier release, or of a backup. A player who has swooped needs nothing."""
        shown: set[str] = set()
        wingless = {level.digest for level in shipped_packs()[FIRST_CAMPAIGN].levels}
        for name in self._results.names():
            best = self._results.named(name)
            if best and best.ticks:
                shown.update(WITHOUT_WINGS)
                if best.revision > 1 and "X" in best.script and name not in wingless:
                    return set(EVERY_LESSON)
        return shown


def _parse(document: Document) -> set[str]:
    done = document["done"]
    if not isinstance(done, list) or not all(isinstance(lesson, str) for lesson in done):
        raise TypeError(done)
    return set(done)
