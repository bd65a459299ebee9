"""The map of any pack: a page for each world, with a stop for each level."""

from functools import partial
from itertools import starmap
from math import dist

from game.hosts.host import MOUSE, Event, Pointer
from game.levels.packs.ghosts import ACE
from game.levels.packs.pack import Pack, PackLevel
from game.levels.reference import resolve_entry
from game.look.look import Look
from game.scenes import routes
from game.scenes.menus.earlier_campaign import earlier_campaign_card
from game.scenes.menus.editions import editions_button
from game.scenes.menus.map_path import Path, Stop
from game.scenes.menus.scenery import perch_bird, scenery_layer
from game.scenes.play import GhostMenu, MedalGhosts, campaign_ghosts, gem_goal_meter
from game.store.progress import Progress
from game.strings import InputError
from game.ui import style
from game.ui.buttons import Button, Card, IconButton
from game.ui.context import Context
from game.ui.dialogs import Dialog, Parts, menu, show_notice
from game.ui.geometry import middle
from game.ui.labels import Icon, Text
from game.ui.layout import Align, Column, Grid, Pad, Panel, Row, Spacer
from game.ui.scene import Scene
from game.ui.widget import Widget
from game.view.draw import Box, DrawList, Layer
from game.view.menu_backdrops import draw_map

HEADING_WIDTH, FACTS_WIDTH, PLAY_WIDTH = 132, 420, 62
NARROW = 240  # a screen on which Play gives its spare width to the words
LEAST_LAND = 50  # of the scenery's pixels
HOP = 12  # how quickly the bird moves to the chosen stop
BIRD = 18
MOST_STOPS = 8  # on a page
MOUSE_REST = 0.2  # seconds


def open_map(ctx: Context, route: routes.WorldMap) -> None:
    progress = Progress(ctx.results, route.pack or ctx.catalog.campaign)
    asked = (level for level in progress.pack.levels if level.source == route.source)
    ctx.go(WorldMap(ctx, progress, next(asked, None) or progress.next_level()))


def tell_about(ctx: Context, pack: Pack) -> None:
    """Its title, author and opening words, or its size if it has none."""
    language = ctx.settings.language
    by = ctx.say("play.by", author=pack.author) if pack.author else ""
    words = pack.opening_in(language) or ctx.say("packs.size", count=len(pack.levels))
    show_notice(ctx, pack.title_in(language), "\n".join(filter(None, (by, words))))


def _pages(pack: Pack) -> list[tuple[PackLevel, ...]]:
    """A long world is shared evenly between several."""
    pages = []
    for world in pack.worlds:
        total = len(world.levels)
        count = -(-total // MOST_STOPS)
        pages += [world.levels[total * n // count : total * (n + 1) // count] for n in range(count)]
    return pages


class WorldMap(Scene):
    name = "map"

    def __init__(self, ctx: Context, progress: Progress, level: PackLevel) -> None:
        super().__init__(ctx)
        self._progress, self._pack = progress, progress.pack
        self._is_campaign = self._pack == ctx.catalog.campaign
        self.address = "map" if self._is_campaign else f"pack={self._pack.name}"
        self._pages = _pages(self._pack)
        self._level = level  # the one that the bird is on
        self._bird: complex | None = None
        self._mouse = 0, 0
        self._passing_until = 0.0  # while the mouse may be on its way to Play
        self._ghosts: dict[PackLevel, MedalGhosts | None] = {}  # of the levels looked at so far

    @property
    def _page_number(self) -> int:
        return next(n for n, levels in enumerate(self._pages) if self._level in levels)

    def _name(self, level: PackLevel) -> str:
        return f"{self._pack.label(level)} {level.title_in(self.ctx.settings.language)}".strip()

    def _ghosts_of(self, level: PackLevel) -> MedalGhosts | None:
        if level not in self._ghosts:
            self._ghosts[level] = campaign_ghosts(self.ctx, level)
        if ghosts := self._ghosts[level]:
            ghosts.work(0)  # their files may have arrived since
        return ghosts

    def _has_beaten_ace(self, level: PackLevel) -> bool:
        best = self._progress.by_edition.get(level)
        if not best or level.medal_for(best.ticks) != "gold":
            return False  # without reading the level's ghosts
        ghosts = self._ghosts_of(level)
        return bool(ghosts and ghosts.is_beaten(ACE, best.ticks))

    # The page

    def look(self) -> Look:
        return self._pack.look

    def watch(self) -> object:
        return self._level, self.ctx.host.extras.ready()

    def build(self) -> Widget:
        stops = [
            Stop(
                self._name(level),
                self._progress,
                level,
                level == self._level,
                partial(self._press, level),
                self._has_beaten_ace(level),
            ).first(level == self._level)
            for level in self._pages[self._page_number]
        ]
        self._path = Path(stops)
        kept = earlier_campaign_card(self.ctx, self._progress)
        parts = self._header(), kept and Align(kept), self._path, Align(self._facts())
        return Pad(Column(*parts), style.GAP)

    def _header(self) -> Widget:
        say, number = self.ctx.say, self._page_number

        def turner(icon: str, name: str, to: int) -> Widget | None:
            exists = 0 <= to < len(self._pages)
            button = IconButton(icon, say(name), partial(self._turn_to, to), enabled=exists)
            return button if len(self._pages) > 1 else None

        words = f"{number + 1} · " * (len(self._pages) > 1) + self.introduction()
        heading = Text(words, style.BRIGHT, "center", lines=1)
        pages = Row(
            turner("ui.previous", "map.earlier", number - 1),
            Panel(heading, 4).sized(HEADING_WIDTH),
            turner("ui.next", "map.later", number + 1),
            gap=1,
        )
        leave = IconButton("ui.close", say("app.back"), self.back)
        berries, tools = self._berries(), self._tools()
        if self.ctx.display.upright:
            return Column(Row(Align(pages).flex(), leave), Row(berries, Spacer(), *tools))
        return Row(Row(berries, Spacer()).flex(), pages, Row(Spacer(), *tools, leave).flex())

    def _berries(self) -> Widget | None:
        levels = self._pack.world_of(self._level).levels
        found, total = self._progress.berries(levels), sum(it.has_berry for it in levels)
        # The campaign's worlds have the same names as those of the pack that it succeeds.
        is_earlier = self._pack.name == self.ctx.catalog.campaign.succeeds
        title = Text(self._pack.title_in(self.ctx.settings.language)) if is_earlier else None
        count = Row(title, Icon("ui.berry"), Text(f"{found}/{total}"))
        return Panel(count, 5) if total else None

    def _tools(self) -> list[Widget]:
        ctx, say = self.ctx, self.ctx.say
        if self._is_campaign:
            story = IconButton("ui.story", say("story.heading"), self._offer_scenes)
            plumage = [self._wardrobe_button()] if ctx.has_wardrobe else []
            return [story, *plumage] if self._pack.scenes else plumage
        return [
            IconButton("ui.about", say("packs.about"), lambda: tell_about(ctx, self._pack)),
            IconButton("editor.pencil", say("pause.edit"), self._edit),
        ]

    def _wardrobe_button(self) -> Widget:
        """Where gems earn plumages, it shows how near the next one is."""
        goal = self._progress.gem_goal()
        face = Align(gem_goal_meter(goal)) if goal else Icon("icon.player")
        show = partial(self.ctx.open, routes.Wardrobe())
        return Card(self.ctx.say("wardrobe.heading"), show, face, padding=3 if goal else 2)

    def _ghosts_button(self) -> Widget | None:
        ctx, level = self.ctx, self._level
        if not (ghosts := self._ghosts_of(level)):
            return None
        best = self._progress.by_edition.get(level)
        return IconButton(
            "ui.ghost",
            ctx.say("ghost.heading"),
            lambda: ctx.push(GhostMenu(ctx, ghosts, best, self._play)),
            enabled=self._progress.is_open(level),
        )

    def _offer_scenes(self) -> None:
        ctx, pack = self.ctx, self._pack

        def button(number: int, name: str) -> Button:
            seen = not number or pack.worlds[number - 1].path[-1] in self._progress.results
            show = partial(ctx.open, routes.Story(pack, number, again=True))
            label = ctx.say(f"story.{name}") if seen else ctx.say("map.locked")
            return Button(label, show, icon="" if seen else "ui.lock", enabled=seen).keyed(name)

        def buttons() -> Parts:
            return [menu(*starmap(button, enumerate(pack.scenes)))]

        ctx.push(Dialog(ctx, ctx.say("story.heading"), body=buttons))

    def _facts(self) -> Widget:
        """They take the same room for every level, so that the stops keep their places."""
        say, level = self.ctx.say, self._level
        upright = self.ctx.display.upright
        medals = Grid(
            *(
                Row(Icon(f"ui.medal.{medal}"), Text(style.clock_time(ticks), style.QUIET), gap=1)
                for medal, ticks in level.medal_ticks().items()
            )
        )
        name = Text(self._name(level), style.BRIGHT, lines=1).flex()
        standing = Text(self._standing(), lines=1).flex()
        takings = Text(self._haul(), style.QUIET, "left" if upright else "right", lines=1)
        play = Button(
            say("title.play"), self._play, tone=style.PRIMARY, enabled=self._progress.is_open(level)
        )
        self._play_button = play
        earlier = editions_button(self.ctx, self._progress, level)
        ghosts = self._ghosts_button()
        if upright:
            words = Column(name, standing, takings, gap=0).flex()
            is_narrow = self.ctx.display.safe.width < NARROW
            above = Row(words, earlier, play if is_narrow else play.sized(PLAY_WIDTH))
            return Panel(Column(above, Row(Align(medals, x=None).flex(), ghosts))).sized(
                FACTS_WIDTH
            )
        lines = Column(Row(name, takings), Row(standing, medals), gap=2).flex()
        return Panel(Row(lines, earlier, ghosts, play.sized(PLAY_WIDTH), gap=style.MARGIN)).sized(
            FACTS_WIDTH
        )

    def _haul(self) -> str:
        say, best = self.ctx.say, self._progress.results.get(self._level)
        if not (best and best.gems):
            return ""
        held = self._progress.played[self._level].gems
        haul = say("map.gems", gems=f"{best.gems}/{held}" if held else best.gems)
        return f"{haul} · {say('map.assisted')}" if best.helped else haul

    def _standing(self) -> str:
        say, best = self.ctx.say, self._progress.results.get(self._level)
        if wanted := self._progress.berries_wanted(self._level):
            return say("map.needs_berries", count=wanted)
        if not best:
            new = "map.extra" if self._level.opens_at else "map.new"
            return say(new if self._progress.is_open(self._level) else "map.locked")
        if not best.ticks:
            return say("map.skipped")
        if self._progress.played[self._level].is_replaced:
            return say("editions.rebuilt")
        key = "map.beat_ace" if self._has_beaten_ace(self._level) else "map.best"
        time = say(key, time=style.clock_time(best.ticks))
        return f"{time} · {say('map.assisted')}" if best.assisted else time

    def introduction(self) -> str:
        language = self.ctx.settings.language
        return self._pack.world_of(self._level).title_in(language) or self._pack.title_in(language)

    def report(self) -> dict[str, object]:
        return {"level": self._name(self._level), "message": self._standing()}

    # Moving about

    def show(self) -> None:
        self._progress = Progress(self.ctx.results, self._pack)
        super().show()
        self.ctx.host.audio.play_music("title")

    def back(self) -> None:
        if self._is_campaign:
            super().back()
        elif scenes := self.ctx.set_aside.pop(self.ctx.stack.address, None):
            self.ctx.host.audio.play_sound("back")
            self.ctx.stack.change(scenes)
        else:
            self.ctx.host.audio.play_sound("back")
            self.ctx.open(routes.MoreLevels())

    def handle(self, event: Event) -> bool:
        used = super().handle(event)
        if isinstance(event, Pointer) and event.finger == MOUSE and event.phase == "move":
            play, before, self._mouse = (
                middle(self._play_button.box),
                self._mouse,
                (event.x, event.y),
            )
            if self._mouse != before:
                is_nearer = dist(self._mouse, play) < dist(before, play)
                self._passing_until = self.ctx.seconds + MOUSE_REST * is_nearer
        return used

    def act(self, action: str) -> None:
        page, levels = self.page, self._pages[self._page_number]
        on_path = isinstance(page.focus, Stop)
        # Left from the first stop, or on past the last, leads to the next page.
        if on_path and action == "left" and self._level == levels[0]:
            self._cross(-1)
        elif on_path and action == self._onward() and self._level == levels[-1]:
            self._cross(1)
        else:
            super().act(action)
            if not on_path and isinstance(page.focus, Stop) and action != "next":
                page.move_focus(page.find(self._level))  # back to the bird
        self._follow_focus()

    def _onward(self) -> str:
        """The way that the path runs at its end."""
        boxes = [stop.box for stop in self._path.children]
        return "left" if len(boxes) > 1 and boxes[-1].x < boxes[-2].x else "right"

    def _cross(self, step: int) -> None:
        levels = self._pack.levels
        to = levels.index(self._level) + step
        if 0 <= to < len(levels):
            self._level, self._bird = levels[to], None
            self.page.refresh()
            self.page.focus = self.page.find(self._level)
            self.ctx.host.audio.play_sound("move")
            super().show()

    def _turn_to(self, page: int) -> None:
        levels = self._pages[page]
        to_do = (it for it in levels if it not in self._progress.results and not it.opens_at)
        self._level = next(to_do, levels[0])
        self._bird = None
        self.ctx.announce(self.introduction())

    def _follow_focus(self) -> None:
        """A finger chooses by its tap instead, so that it can look before it plays.

        A mouse that is moving towards Play chooses none of the stops that it crosses.
        """
        stop = self.page.lit
        is_passing = self.page.hovered and self.ctx.seconds < self._passing_until
        if isinstance(stop, Stop) and self.ctx.device != "touch" and not is_passing:
            self._level = stop.level

    def _press(self, level: PackLevel) -> None:
        looking = self.ctx.device == "touch" and level != self._level
        self._level = level
        self.ctx.host.audio.play_sound(
            "move" if looking else "select" if self._progress.is_open(level) else "deny"
        )
        if not looking and self._progress.is_open(level):
            self._play()

    def _play(self, ghost: str = "") -> None:
        self.ctx.open(routes.PlayInPack(self._pack, self._level, ghost))

    def _edit(self) -> None:
        title = self._level.title_in(self.ctx.settings.language)
        try:
            level = resolve_entry(self._level, self.ctx.registry).level
        except InputError as error:  # a kept pack may need pieces that this game lacks
            show_notice(self.ctx, self.ctx.say("open.bad_file"), self.ctx.explain(error))
        else:
            self.ctx.open(routes.Editor(level._replace(title=title)))

    def update(self, seconds: float) -> None:
        self._follow_focus()
        perch = self._perch()
        if self._bird is None or self.ctx.settings.reduced_motion:
            self._bird = perch
        self._bird += (perch - self._bird) * min(1, seconds * HOP)

    def _perch(self) -> complex:
        stop = self.page.find(self._level)
        box = stop.box if stop else self._path.box
        return complex(box.x + box.width // 2, box.y + 1)

    # The picture

    def draw_world(self) -> Layer:
        display, land = self.ctx.display, self._path.land
        layer = scenery_layer(display)
        top, bottom = (y * display.scale // layer.scale for y in (land.y, land.bottom))
        theme = self._pack.world_of(self._level).theme
        top = min(top, bottom - LEAST_LAND)
        stops = tuple(
            Box(*(side * display.scale // layer.scale for side in stop.box))
            for stop in self._path.children
        )
        draw_map(layer.picture, theme, *layer.size, self.ctx.beat, top, bottom, stops)
        return layer

    def draw(self, picture: DrawList) -> None:
        super().draw(picture)
        perch = self._perch()
        bird = perch if self._bird is None else self._bird
        way = perch - bird
        pose = "bird.idle" if abs(way) < 2 else "bird.air" if way.real >= 0 else "bird.air.left"
        perch_bird(self.ctx, picture, pose, round(bird.real), round(bird.imag), self.ctx.beat // 10)

    def keep_clear(self) -> list[Box]:
        land = self._path.land
        return [Box(land.x, land.y - BIRD, land.width, land.height + BIRD)]
