"""The game with the editor open, and a maker's hands on it."""

from contextlib import contextmanager

from game.hosts.host import Key, OpenedFile
from game.levels.files.level_file import format_level
from game.scenes.editor.dialogs.prompts import end_prompts
from game.sim.level import Hint, Level
from game.sim.properties import Property
from game.store.drafts import Drafts
from game.store.races import Races
from tests.scenes.console import Console

YARD = (
    "............",
    "............",
    "............",
    ".P........F.",
    "############",
)
# It can be won, but a bird that falls in can neither climb out nor die.
WELL = ("...........", ".........PF", *["I.......III"] * 7, "###########")
WORKSHOP = Level(
    (
        "........................",
        "..X:::..........:::X....",
        "....|...........:..:....",
        "Z...|...D...11..::::..G.",
        "....|..###............G.",
        "..........R...........G.",
        "..........R..&&&&.......",
        ".P.N..3...R..&&&&.4D.D.F",
        "########6666############",
    ),
    "Workshop",
    "winged",
    hints=(Hint(2, 5, "swoop"),),
    properties=(
        Property(0, 3, "channel", "red"),
        Property(3, 7, "text", "Mind the gap, " * 8 + "please!"),
        Property(4, 2, "speed", 90),
        Property(6, 7, "seconds", 5),
    ),
    back=("." * 24,) * 5
    + ("............######......",) * 2
    + ("T.F..B......######......", "." * 24),
)


class Maker(Console):
    def __init__(self, level=None, first_visit=False, **options):
        super().__init__(**options)
        if not first_visit:
            end_prompts(self.ctx.store)
            Races(self.ctx.store).choose_name("Mo")
        self.choose("title.editor")
        if level:
            self.drop(level if isinstance(level, Level) else Level(level, "Yard"))
            self.ctx.current_toast = None
            self.frames()

    @property
    def session(self):
        return self.ctx.stack.scenes[0].session

    @property
    def level(self):
        return self.session.content.level()

    @property
    def rows(self):
        return self.level.rows

    @property
    def drafts(self):
        return Drafts(self.ctx.store).all()

    @property
    def titles(self):
        return sorted(draft.content.title for draft in self.drafts)

    @property
    def words(self):
        return [widget.words for widget in self.top.page.widgets if hasattr(widget, "words")]

    def take(self, piece):
        self.choose("editor.pieces", piece)

    def adjust(self, column, row):
        self.choose("editor.adjust")
        self.draw((column, row))

    def drop(self, level):
        self.send(OpenedFile("level.toml", format_level(level).encode()))

    def place_of(self, column, row):
        state = self.state
        (left, top, _, _), cell = state["grid"], state["cell"]
        return left + (column + 0.5) * cell, top + (row + 0.5) * cell

    def in_sight(self, column, row):
        (x, y), (left, top, width, height) = self.place_of(column, row), self.state["view"]
        return 0 < x - left < width and 0 < y - top < height

    def hover(self, column, row):
        self.point("move", *self.place_of(column, row))

    def draw(self, *cells, button=0):
        self.point("down", *self.place_of(*cells[0]), button=button)
        for cell in cells[1:]:
            self.point("move", *self.place_of(*cell))
        self.point("up", *self.place_of(*cells[-1]), button=button)

    @contextmanager
    def holding(self, code):
        self.send(Key(code, True))
        yield
        self.send(Key(code, False))

    def type(self, letters, command=False):
        for letter in letters:
            self.shortcut(letter, command)

    def control(self, letters):
        self.type(letters, command=True)

    def picture_of(self, first, last):
        """Of the part of the grid between the middles of two cells."""
        corners = (*self.place_of(*first), *self.place_of(*last))
        return self.screenshot().crop([at * self.device.ratio for at in corners]).tobytes()

    def reloaded(self):
        return Maker(storage=self.host.storage, device=self.device)
