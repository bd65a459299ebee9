"""python -m game.tools.sound"""

import sys

from game.assets import ASSETS
from game.sim.notes import SourceError
from game.tools.sound.build import build

try:
    build(ASSETS / "built")
except SourceError as error:
    print(error, file=sys.stderr)
    sys.exit(2)
