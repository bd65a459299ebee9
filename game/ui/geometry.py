"""Questions about boxes."""

from game.view.draw import Box

NOWHERE = Box(0, 0, 0, 0)


def overlap(a: Box, b: Box) -> bool:
    shared = a.intersection(b)
    return bool(shared.width and shared.height)


def contains(outer: Box, inner: Box) -> bool:
    return outer.intersection(inner) == inner


def middle(box: Box) -> tuple[int, int]:
    return box.x + box.width // 2, box.y + box.height // 2
