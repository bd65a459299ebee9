"""python -m game.tools.sound"""

import sys

from game.assets import ASSETS
from game.tools.sound.build import build
from game.tools.sound.notation import SourceError

try:
    build(ASSETS / "built")
except SourceError as error:
    print(error, file=sys.stderr)
    sys.exit(2)
