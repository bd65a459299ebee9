"""Writes the cover image and the loading picture. Build the atlas first."""

from game.tools.art.build import BUILT
from game.tools.art.scenery.posters import cover, splash

cover().save(BUILT / "cover.png", optimize=True)
splash().save(BUILT / "splash.png", optimize=True)
