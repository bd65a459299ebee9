"""What nearly every start in a browser needs. The page keeps Python's memory from just after this.

So nothing here may depend on the page, the clock or the player.
"""

import game.app
import game.scenes.menus.title
import game.scenes.opening
import game.scenes.play  # noqa: F401
from game.levels.links.link import parse_address
from game.levels.packs.campaign import campaign
from game.levels.reference import resolve
from game.strings import phrases

phrases("en")
# Reads the index of the shipped packs, and compiles the patterns for addresses and level files.
resolve(parse_address(f"play={campaign().levels[0].name}"))
