"""What nearly every start in a browser needs. The page keeps Python's memory from just after this.

So nothing here may depend on the page, the clock, the player or an exported game's pack.
"""

import game.app
import game.levels.file
import game.scenes.menus.title
import game.scenes.opening
import game.scenes.play  # noqa: F401
from game.levels.campaign import campaign
from game.strings import phrases

phrases("en")
campaign()  # reads the index of the shipped packs
