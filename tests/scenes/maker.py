"""The game with the editor open, and a maker's hands on it."""

from contextlib import contextmanager

from game.hosts.host import MOUSE, Key, LevelFile
from game.levels.file import format_level
from game.scenes.editor.drafts import stored_drafts
from game.scenes.editor.editor import Editor
from game.sim.level import Level
from tests.scenes.console import Console

YARD = (
    "............",
    "............",
    "............",
    ".P........F.",
    "############",
)


class Maker(Console):
    def __init__(self, level=None, **options):
        super().__init__(**options)
        self.choose(self.app.say("title.editor"))
        if level:
            self.drop(level if isinstance(level, Level) else Level(level, "Yard"))

    @property
    def editor(self):
        return next(scene for scene in self.app.scenes if isinstance(scene, Editor))

    @property
    def level(self):
        return self.editor.bench.plan.level()

    @property
    def rows(self):
        return self.level.rows

    @property
    def titles(self):
        return sorted(stored.plan.title for stored in stored_drafts(self.app))

    def drop(self, level):
        self.send(LevelFile("level.toml", format_level(level).encode()))

    def place_of(self, column, row):
        (left, top, _, _), zoom = self.state["grid"], self.state["zoom"]
        return left + column * zoom + zoom // 2, top + row * zoom + zoom // 2

    def hover(self, column, row):
        self.point("move", *self.place_of(column, row))

    def drag(self, *cells, finger=MOUSE, button=0):
        self.point("down", *self.place_of(*cells[0]), finger, button)
        for cell in cells[1:]:
            self.point("move", *self.place_of(*cell), finger)
        self.point("up", *self.place_of(*cells[-1]), finger, button)

    @contextmanager
    def holding(self, code):
        self.send(Key(code, True))
        yield
        self.send(Key(code, False))

    def control(self, *codes):
        with self.holding("ControlLeft"):
            self.press(*codes)

    def reloaded(self):
        return Maker(storage=self.host.storage)
