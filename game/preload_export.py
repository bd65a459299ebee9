"""What an exported game adds to `preload`, so that its kept memory has that too."""

import game.levels.packs.look_checks
import game.look.words
import game.preload
import game.scenes.menus.more_levels
import game.view.skin.skin  # noqa: F401
