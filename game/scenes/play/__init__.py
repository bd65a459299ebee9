"""Playing a level, and the screens round it. Other scenes may use what is listed here."""

from game.scenes.play.daily import DailyMode
from game.scenes.play.entry import open_play
from game.scenes.play.gem_meter import gem_goal_meter
from game.scenes.play.ghost_menu import GhostMenu
from game.scenes.play.hints import OF_THE_WING
from game.scenes.play.medal_ghosts import MedalGhosts, campaign_ghosts
from game.scenes.play.mode import Clear, Command, GameMode
from game.scenes.play.pack import open_pack_level
from game.scenes.play.play import PlayScene
from game.scenes.play.watch import Watch
from game.scenes.play.world_scene import push_prepared

__all__ = [
    "OF_THE_WING",
    "Clear",
    "Command",
    "DailyMode",
    "GameMode",
    "GhostMenu",
    "MedalGhosts",
    "PlayScene",
    "Watch",
    "campaign_ghosts",
    "gem_goal_meter",
    "open_pack_level",
    "open_play",
    "push_prepared",
]
