"""Limits on the buttons that a search may use, besides human input rates."""

from typing import NamedTuple

from game.levels.runs.script import holds
from game.levels.solver.moves import JUMP_OR_WING, Chain, Move
from game.sim.buttons import WING
from game.sim.presses import meaning_of_press
from game.sim.tuning import TAP_TICKS
from game.sim.world import World


class Handicap(NamedTuple):
    one_button: bool = False  # one button is both jump and the wing
    taps_only: bool = False  # the wing is never held for longer than a tap

    def allows(self, world: World, move: Move) -> bool:
        """Whether this move may come next."""
        (buttons, ticks), player = move, world.player
        if not player.max_feathers:
            return True
        # The shortest hold that a search makes is already a whole tap, so it cannot be added to.
        if self.taps_only and buttons & WING and (player.held & WING or ticks > TAP_TICKS):
            return False
        wanted, held = buttons & JUMP_OR_WING, player.held & JUMP_OR_WING
        needs_wing_button = player.tuning.move and player.tuning.move.on_ground
        if not self.one_button or needs_wing_button or wanted in (0, held):
            return True
        return not held and wanted == meaning_of_press(world, buttons)

    def shortened(self, world: World, chain: Chain) -> Chain:
        """With each dive cut to a tap, if only taps are allowed."""
        if not (self.taps_only and world.player.max_feathers):
            return chain
        return tuple((it, min(ticks, TAP_TICKS) if it & WING else ticks) for it, ticks in chain)


NO_HANDICAP = Handicap()


def longest_wing_hold(inputs: bytes) -> int:
    """In ticks, whatever the other buttons do meanwhile."""
    wing = holds(bytes(buttons & WING for buttons in inputs))
    return max((ticks for is_held, ticks in wing if is_held), default=0)
