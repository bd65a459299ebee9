"""What a draw list shows, for the tests of looks."""

from game.view import atlas, draw
from game.view.skin.skin import LENGTHS, STAMP_HEAD


def frames_in(picture):
    """With those inside its stamps."""
    words, at, found = picture.to_array(), 0, set()
    while at < len(words):
        word = words[at]
        if word >= 0 or word == draw.STRETCH:
            found.add(words[at + (word < 0)])
        at += STAMP_HEAD if word == draw.STAMP else LENGTHS.get(word, 3)
    return found


def frames_on(console):
    return set().union(*(frames_in(layer.picture) for layer in console.host.display.layers))


def colours_in(frames):
    """In RGBA, of those that a look has added."""
    added = (atlas.ADDED_PIXELS.get(frame, b"") for frame in frames)
    return {pixels[at : at + 4] for pixels in added for at in range(0, len(pixels), 4)}


def sprite(*frames):
    picture = draw.DrawList()
    for frame in frames:
        picture.sprite(frame, 0, 0)
    return picture
