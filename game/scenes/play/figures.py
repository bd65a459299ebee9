"""Chooses the counts that the HUD shows in play. hud.py draws them."""

from game.scenes.play.hud import Figures
from game.scenes.play.mode import GameMode
from game.sim.world import World


def figures_of(mode: GameMode, world: World, deaths: int, is_assisted: bool) -> Figures:
    """A count that is zero, or that the picture already shows, is left out."""
    figures = []
    if mode.shows_score:
        figures.append(("fx.star", str(mode.score(world))))
    if needed := world.compiled.gems_needed:
        figures.append(("ui.gem", f"{world.gems}/{needed}"))
    elif world.gems:
        figures.append(("ui.gem", str(world.gems)))
    if lost := world.compiled.lost_chicks:
        figures.append(("ui.chick", f"{len(world.chicks_in_tow())}/{len(lost)}"))
    if mode.lives is not None:
        figures.append(("ui.heart", str(mode.lives)))
    elif deaths:
        figures.append(("ui.skull", str(deaths)))
    if world.keys > 1:  # the bird is seen to carry one
        figures.append(("ui.key", str(world.keys)))
    if world.berries:
        figures.append(("ui.berry", ""))
    if is_assisted:
        figures.append(("ui.assist", ""))
    return tuple(figures)
