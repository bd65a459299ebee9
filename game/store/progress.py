"""How far the player has come in a pack. It all follows from results, so nothing more is stored."""

from collections.abc import Iterable
from typing import NamedTuple

from game.levels.packs.campaign import shipped_packs
from game.levels.packs.pack import Pack, PackLevel
from game.store.results import Result, Results

# How many of the campaign's berries earn each plumage.
PLUMAGE_BERRIES = {
    "canary": 0,
    "bluebird": 1,
    "cardinal": 3,
    "greenfinch": 6,
    "dove": 10,
    "starling": 14,
    "kingfisher": 19,
    "jackdaw": 24,
}
# And how many of its gems earn each of the others.
PLUMAGE_GEMS = {"flamingo": 75, "robin": 250, "budgie": 500, "peacock": 800}


class GemGoal(NamedTuple):
    taken: int
    wanted: int  # for the next plumage, or after the last one, all that there are
    plumage: str  # "" after the last


class Progress:
    """A snapshot of the results in storage. Make a new one after a result is added."""

    def __init__(self, results: Results, pack: Pack) -> None:
        self.pack, self._path = pack, pack.path
        self.by_edition = results.of_pack(pack)
        # For each place on the map: the newest edition that was cleared, or else was skipped.
        self.played: dict[PackLevel, PackLevel] = {}
        self.results: dict[PackLevel, Result] = {}  # that edition's, with any edition's berry
        for place in pack.levels:
            if editions := [
                it for it in (place, *reversed(place.earlier)) if it in self.by_edition
            ]:
                played = self.played[place] = max(editions, key=self._is_cleared)
                berry = any(self.by_edition[it].berry for it in editions)
                self.results[place] = self.by_edition[played]._replace(berry=berry)
        self._inherited = 0  # levels that are open for having played an earlier pack or edition
        if earlier := shipped_packs().get(pack.succeeds):
            self._inherited = sum(map(Progress(results, earlier).is_open, earlier.path))
        elif replaced := results.count_replaced(pack):
            # A result does not say where its level was, so each stands for one that is unplayed.
            unplayed = [at for at, level in enumerate(self._path) if level not in self.results]
            self._inherited = [*unplayed[replaced:], len(self._path)][0] + 1

    @property
    def finished(self) -> bool:
        return self._path[-1] in self.results

    def medal(self, level: PackLevel) -> str:
        """Of a cleared place. A time is judged by the edition that it was set in."""
        return self.played[level].medal_for(self.results[level].ticks)

    def is_open(self, level: PackLevel) -> bool:
        if level.opens_at:
            return not self.berries_wanted(level)
        at = self._path.index(level)
        reached = any(it in self.results for it in self._path[max(0, at - 1) : at + 1])
        return reached or self.pack.all_open or at < max(1, self._inherited)

    def next_level(self) -> PackLevel:
        """The first that is neither cleared nor skipped, or else the last.

        A returning player who has jumped ahead goes on from there.
        """
        inherited = enumerate(self._path[: self._inherited])
        start = max((at for at, level in inherited if level in self.results), default=0)
        return next((it for it in self._path[start:] if it not in self.results), self._path[-1])

    def berries(self, levels: Iterable[PackLevel]) -> int:
        return sum(self.results[level].berry for level in levels if level in self.results)

    def berries_wanted(self, level: PackLevel) -> int:
        """How many more would open an extra level. One that was cleared from a link is open."""
        if level in self.results:
            return 0
        return max(0, level.opens_at - self.berries(self.pack.world_of(level).levels))

    def gems(self) -> int:
        """The sum of each place's best haul, in whichever edition that was."""
        return sum(max(self._hauls(place).values()) for place in self.results)

    def has_all_gems(self, place: PackLevel) -> bool:
        return any(0 < edition.gems <= taken for edition, taken in self._hauls(place).items())

    def gem_prices(self) -> dict[str, int]:
        """Empty for a maker's pack, whose gems are not counted."""
        return {name: price for name, price in PLUMAGE_GEMS.items() if price <= self._all_gems()}

    def gem_goal(self) -> GemGoal | None:
        if not (prices := self.gem_prices()):
            return None
        taken = self.gems()
        goals = (GemGoal(taken, price, name) for name, price in prices.items() if price > taken)
        return next(goals, GemGoal(taken, max(taken, self._all_gems()), ""))

    def plumages(self) -> list[str]:
        """Those that are earned, if this pack is the campaign."""
        berries, gems = self.berries(self.pack.levels), self.gems()
        by_berries = [name for name, price in PLUMAGE_BERRIES.items() if price <= berries]
        return by_berries + [name for name, price in self.gem_prices().items() if price <= gems]

    def _all_gems(self) -> int:
        return sum(level.gems for level in self.pack.levels)

    def _hauls(self, place: PackLevel) -> dict[PackLevel, int]:
        editions = (it for it in (place, *place.earlier) if it in self.by_edition)
        return {edition: self.by_edition[edition].gems for edition in editions}

    def _is_cleared(self, edition: PackLevel) -> bool:
        return bool(self.by_edition[edition].ticks)
