"""Shows a maker's look. The game draws as usual, and `dressed` swaps the art in the result.

So nothing else in the view knows of looks, and no cache can carry one into another game.
"""

from game.look.look import Look
from game.view.draw import DrawList


def dressed(picture: DrawList, look: Look) -> DrawList:
    """A finished picture as it is in a look. The picture itself is not changed."""
    if not look.pictures:
        return picture
    from game.view.skin.skin import skin_of  # Ledgeling's own start never loads it

    return skin_of(look.pictures).dress(picture)
