import sys

from game.tools.art.build import BUILT, build, save
from game.view.grids import ArtError

try:
    save(build(), BUILT)
except ArtError as error:
    sys.exit(str(error))
