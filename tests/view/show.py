"""Plays a world with its view, and reads back what is drawn."""

from game.levels.runs.script import parse_script
from game.physics.units import PIXEL
from game.sim.world import World
from game.tools.snapshot import snapshot
from game.view import draw
from game.view.atlas import SPRITES
from game.view.draw import DrawList
from game.view.world_view import WorldView
from tests.rooms import room

ARGUMENTS = {draw.RECT: 5, draw.ORIGIN: 2, draw.CLIP: 4, draw.ALPHA: 1, draw.INK: 1}
ARGUMENTS |= {draw.STRETCH: 5, draw.STAMP: 6}


class Show:
    """A world and its view, played together."""

    def __init__(self, level, **options):
        self.world = World(room(level) if isinstance(level, str) else level)
        self.view = WorldView(self.world, **options)

    def ticks(self, script):
        for buttons in parse_script(script):
            self.world.step(buttons)
            self.view.tick(self.world)
            yield self

    def play(self, script):
        for _ in self.ticks(script):
            pass
        return self

    def sprites(self, blend=1, ghosts=()):
        """Each frame drawn outside a stamp, with its place in the view."""
        picture = DrawList()
        self.view.draw(picture, self.world, blend, ghosts)
        words, at, found = picture.to_array(), 0, []
        self.settings = {draw.ORIGIN: (0, 0), draw.ALPHA: (draw.OPAQUE,), draw.INK: (draw.NO_INK,)}
        while at < len(words):
            kind = words[at]
            values = tuple(words[at + 1 : at + 1 + ARGUMENTS.get(kind, 2)])
            at += 1 + len(values) + (values[-1] if kind == draw.STAMP else 0)
            if kind < 0:
                self.settings[kind] = values
            else:
                left, top = self.settings[draw.ORIGIN]
                found.append((kind, values[0] + left, values[1] + top))
        return found

    def places(self, name, blend=1):
        frames = {f for key in SPRITES if f"{key}.".startswith(f"{name}.") for f in SPRITES[key]}
        return [(x, y) for frame, x, y in self.sprites(blend) if frame in frames]

    def corner(self, blend=1):
        self.sprites(blend)
        return self.view.camera.left, self.view.camera.top

    def bird_in_view(self):
        left, top = self.corner()
        return self.world.player.x // PIXEL + 6 - left, self.world.player.y // PIXEL + 7 - top

    def image(self, ghosts=()):
        picture = DrawList()
        self.view.draw(picture, self.world, 1, ghosts)
        return snapshot(picture, self.view.camera.width, self.view.camera.height)

    def cell_image(self, column, row):
        image, camera = self.image(), self.view.camera
        x, y = column * 16 - camera.left, row * 16 - camera.top
        return image.crop((x, y, x + 16, y + 16))

    def until(self, event, script):
        return next(s for s in self.ticks(script) if event in [e.type for e in s.world.events])
