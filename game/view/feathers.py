"""The fan of tail feathers that shows how many swoops the bird has, and has left."""

from game.sim.player import Player
from game.sim.tuning import NO_LIMIT
from game.view.angles import DIRECTIONS, STEPS, direction
from game.view.atlas import SPRITES, size

RESTING_ANGLE = 210  # up and behind a bird that faces right
FAN = (0, 1, -1, 2, -2)  # steps from the middle, for each feather in turn
REACH = 11  # px from the bird's middle to a feather's
RETURN_REACHES = (5, 8, 11, 13, 14, 14, 13, 13, 12, 12)  # tick by tick, as one grows back
WAVE, WAVE_TICKS = (0, 1, 2, 1), 5  # px further out, for feathers that never run out

_READY, _NEW, _SPENT, _ENDLESS = (
    SPRITES[f"worn.plume.{look}"] for look in ("ready", "new", "spent", "endless")
)
_HALF = size(_READY[0])[0] // 2


class Feathers:
    def __init__(self, player: Player, reduced_motion: bool) -> None:
        self._reduced_motion = reduced_motion
        self._had = self._kept = player.feathers  # those past `_kept` are growing back
        self._age = len(RETURN_REACHES)

    def tick(self, player: Player) -> None:
        self._age += 1
        if player.feathers > self._had:
            self._kept, self._age = self._had, 0
        self._had = player.feathers

    def words(self, player: Player, x: int, y: int, facing: int, angle: float) -> list[int]:
        """About the bird's middle. `angle` is the fan's, as if the bird faced right."""
        words: list[int] = []
        middle, lively = direction(angle), not self._reduced_motion
        for index in reversed(range(min(player.max_feathers, len(FAN)))):
            frames, reach = _READY, REACH
            if player.max_feathers >= NO_LIMIT:
                frames = _ENDLESS
                reach += lively * WAVE[(self._age // WAVE_TICKS + FAN[index]) % len(WAVE)]
            elif index >= player.feathers:
                frames = _SPENT
            elif lively and index >= self._kept and self._age < len(RETURN_REACHES):
                frames, reach = _NEW, RETURN_REACHES[self._age]
            step = middle + FAN[index]
            step = (step if facing > 0 else DIRECTIONS // 2 - step) % DIRECTIONS
            across, down = STEPS[step]
            words += (
                frames[step],
                x + round(across * reach) - _HALF,
                y + round(down * reach) - _HALF,
            )
        return words
