"""The end of a pack: the bird comes home, under its closing words and the totals."""

from game.levels.packs.pack import Pack
from game.levels.reference import resolve_entry
from game.look.look import Look
from game.scenes import routes
from game.scenes.menus.scenery import draw_home, perch_bird
from game.store.progress import Progress
from game.ui import style
from game.ui.buttons import Button
from game.ui.context import Context
from game.ui.labels import Icon, Text
from game.ui.layout import CENTRE, START, Align, Column, Grid, Pad, Panel, Row
from game.ui.scene import Scene
from game.ui.scroll import Scroll
from game.ui.widget import Widget
from game.view.characters.postures import FEET, Posture, draw_character
from game.view.confetti import draw_confetti
from game.view.draw import Box, Layer

FLIGHT_BEGINS, FLIGHT_SECONDS, FLIGHT_ARC = 1.0, 3.5, -150
NEST_DEPTH = 20  # from its underside to where the bird stands
HATCHLING_RISE = 14  # it rides on the bird's head
APART = 8  # from the middle of the nest to the bird, and to its sister
STORY_WIDTH, BUTTONS_WIDTH = 264, 220
CONFETTI_SPREAD = 150


def open_ending(ctx: Context, route: routes.Ending) -> None:
    """An address can open it too, so it checks that the pack is finished."""
    pack = route.pack or ctx.catalog.campaign
    if Progress(ctx.results, pack).finished:
        ctx.go(Ending(ctx, pack))
    else:
        ctx.open(routes.WorldMap(pack=pack))


class Ending(Scene):
    name = "ending"

    def __init__(self, ctx: Context, pack: Pack) -> None:
        super().__init__(ctx)
        self._pack = pack
        self.address = "ending" if pack == ctx.catalog.campaign else f"pack={pack.name}"
        is_home = ctx.settings.reduced_motion or pack.scenes  # a story has shown the flight
        self._age = FLIGHT_BEGINS + FLIGHT_SECONDS if is_home else 0.0
        self._totals = self._add_up()

    @property
    def _flown(self) -> float:
        return max(0, min(1, (self._age - FLIGHT_BEGINS) / FLIGHT_SECONDS))

    def _add_up(self) -> list[tuple[str, str]]:
        """Each total, with its icon."""
        say, pack = self.ctx.say, self._pack
        progress, levels = Progress(self.ctx.results, pack), len(pack.path)
        results = {level: best for level, best in progress.results.items() if not level.opens_at}
        cleared = {level: best for level, best in results.items() if best.ticks}
        golds = sum(progress.medal(level) == "gold" for level in cleared)
        totals = [("fx.star", say("ending.cleared", count=len(cleared), of=levels))]
        if cleared:
            time = style.clock_time(sum(best.ticks for best in cleared.values()))
            totals.append(("ui.clock", time))
        if golds:
            totals.append(("ui.medal.gold", f"{golds}/{levels}"))
        if cleared and (berries := sum(level.has_berry for level in pack.levels)):
            totals.append(("ui.berry", f"{progress.berries(pack.levels)}/{berries}"))
        if assisted := sum(best.assisted or best.helped for best in cleared.values()):
            totals.append(("ui.assist", say("ending.assisted", count=assisted)))
        if skipped := len(results) - len(cleared):
            totals.append(("ui.assist", say("ending.skipped", count=skipped)))
        return totals

    def look(self) -> Look:
        return self._pack.look

    def watch(self) -> object:
        return self._flown == 1

    def build(self) -> Widget:
        ctx = self.ctx
        share = Button(ctx.say("ending.share"), self._share, tone=style.PRIMARY)
        leave = Button(ctx.say("title.map"), lambda: ctx.open(routes.WorldMap(pack=self._pack)))
        self._buttons = Grid(share, leave, stretch=True).sized(BUTTONS_WIDTH)
        story = self._story() if self._flown == 1 else Widget()
        # Beside the tree, or in the sky above it.
        placed = Align(story, CENTRE if ctx.display.upright else 0.2, START).flex()
        return Pad(Column(placed, Align(self._buttons)))

    def _share(self) -> None:
        first = self._pack.levels[0]
        self.ctx.open(
            routes.SharePack(self._pack) if first.file else routes.Share(resolve_entry(first).ref)
        )

    def _words(self) -> tuple[str, str, str]:
        """The heading, the closing words and the credit. The last two may be empty."""
        ctx, pack, language = self.ctx, self._pack, self.ctx.settings.language
        if pack == ctx.catalog.campaign and self.ctx.catalog.is_ours:
            return ctx.say("ending.heading"), pack.closing_in(language), ""
        by = ctx.say("play.by", author=pack.author) if pack.author else ""
        credit = " · ".join(filter(None, (pack.title_in(language), by)))
        if pack == ctx.catalog.campaign:
            credit += "\n" + ctx.say("export.made_with")
        return ctx.say("ending.the_end"), pack.closing_in(language), credit

    def _story(self) -> Widget:
        heading, closing, credit = self._words()
        totals = (
            Row(Icon(icon).sized(12), Text(words, style.QUIET)) for icon, words in self._totals
        )
        story = Column(
            Text(heading, style.BRIGHT, "center", scale=2, shadow=style.INK),
            Text(closing, align="center") if closing else None,
            Text(credit, style.BRIGHT, "center") if credit else None,
            Pad(Grid(*totals, cell=STORY_WIDTH // 3), 2),
        )
        return Panel(Scroll(story)).sized(STORY_WIDTH)

    def introduction(self) -> str:
        return " ".join(filter(None, (*self._words(), self._totals[0][1])))

    def report(self) -> dict[str, object]:
        return {"totals": [words for _, words in self._totals]}

    def show(self) -> None:
        super().show()
        self.ctx.host.audio.play_music("ending")

    def update(self, seconds: float) -> None:
        self._age += seconds

    def draw_world(self) -> Layer:
        beat, flown = self.ctx.beat, self._flown
        layer, (perch, (nest_x, nest_y)) = draw_home(self.ctx.display, self._buttons.box, beat)
        picture = layer.picture
        if not self.ctx.look.pictures:  # a look has no tree for them
            style.perch(picture, "parent", nest_x - 36, nest_y + 1, beat // 20)
            style.perch(picture, "parent.left", nest_x + 34, nest_y + 6, beat // 20 + 1)
        x = perch[0] + (nest_x - perch[0]) * flown
        y = perch[1] + 1 + (nest_y - NEST_DEPTH - perch[1] - 1) * flown
        y += FLIGHT_ARC * flown * (1 - flown)
        if self._pack.scenes:
            x -= APART
            beside = complex(nest_x + APART, nest_y - NEST_DEPTH - 1 - FEET)
            draw_character(picture, "sibling", beside, Posture("cheer", -1), beat)
        pose = "bird.idle" if not flown else "bird.flap" if flown < 1 else "bird.cheer"
        perch_bird(self.ctx, picture, pose, int(x), int(y), beat // (4 if 0 < flown < 1 else 12))
        if self._pack.scenes:
            style.perch(picture, "story.hatchling", int(x), int(y) - HATCHLING_RISE, beat // 12)
        if flown == 1 and beat:
            over_nest = Box(nest_x - CONFETTI_SPREAD // 2, 0, CONFETTI_SPREAD, layer.size[1])
            draw_confetti(picture, over_nest, beat)
        return layer
