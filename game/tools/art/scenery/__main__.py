"""Writes the cover image and the loading pictures. Build the atlas first."""

from game.tools.art.build import BUILT
from game.tools.art.scenery.posters import POSTERS
from game.tools.files import write_image

for name, poster in POSTERS.items():
    write_image(BUILT / f"{name}.png", poster(), "PNG", optimize=True)
