"""The first screen. It imports little, so that it can be drawn as soon as Python starts."""

from functools import partial

from game.levels import days
from game.levels.packs.pack import Pack
from game.levels.reference import LevelRef
from game.levels.sources import Daily
from game.scenes import routes
from game.scenes.menus.earlier_campaign import earlier_campaign_card
from game.scenes.menus.scenery import draw_home, perch_bird, scenery_layer, width_beside_goal
from game.store.daily import DailyLog
from game.store.progress import Progress
from game.ui import style
from game.ui.buttons import Button, Card, IconButton
from game.ui.context import Context
from game.ui.geometry import middle
from game.ui.labels import Icon, Text, WorldSlot
from game.ui.layout import Align, Column, Grid, Pad, Panel, Row, Spacer
from game.ui.scene import Scene
from game.ui.widget import Action, Widget
from game.view import text
from game.view.atlas import SPRITES, size
from game.view.draw import Layer

MENU_WIDTH, RACES_WIDTH = 244, 52
PLAY_HEIGHT = 40
NARROWEST_TITLE = 140
MOST_LARGE_LINES = 2  # a title that needs more is written small
LOGO_WIDTH, LOGO_HEIGHT = size(SPRITES["logo"][0])


def open_title(ctx: Context, _route: routes.Title) -> None:
    ctx.go(Title(ctx))


class Title(Scene):
    name = "title"
    address = ""
    is_home = True

    def build(self) -> Widget:
        ctx, room = self.ctx, self.ctx.display.safe

        def door(name: str, route: routes.Route, icon: str = "") -> Widget:
            return Button(ctx.say(name), partial(ctx.open, route), icon=icon)

        if self.ctx.catalog.is_ours:
            doors = (
                self._daily_button(),
                door("title.editor", routes.Editor(), "editor.pencil"),
            )
        else:
            doors = (
                door("title.map", routes.WorldMap()),
                door("title.settings", routes.SettingsMenu()),
            )
        others = Grid(*doors, cell=1, stretch=True)
        more = IconButton("editor.menu", ctx.say("title.more"), self._show_more)
        races = Button(ctx.say("race.recent"), partial(ctx.open, routes.Races())).sized(RACES_WIDTH)
        progress = Progress(ctx.results, self.ctx.catalog.campaign)
        play, kept = self._play_button(progress), earlier_campaign_card(ctx, progress)
        first = Row(play.first().flex(), races if ctx.store.keys("race-") else None)
        self._menu = Column(first, kept, Row(others.flex(), more)).sized(MENU_WIDTH)
        logo = self._logo = self._logo_or_its_room()
        foot = Widget().sized(height=room.height // 40)
        return Pad(Column(Spacer(), logo, Spacer().flex(6), Align(self._menu), foot, gap=0))

    def _logo_or_its_room(self) -> Widget:
        """The logo is part of the scenery, except where that is drawn too small, as on a phone."""
        display, pack = self.ctx.display, self.ctx.catalog.campaign
        if not self.ctx.catalog.is_ours:
            return Align(self._pack_title(pack))
        scale = (display.safe.width - 2 * style.MARGIN) // LOGO_WIDTH
        if display.upright and scale:
            return Icon("logo", scale)
        height = LOGO_HEIGHT * scenery_layer(display).scale // display.scale
        return WorldSlot().sized(height=height)

    def _pack_title(self, pack: Pack) -> Widget:
        ctx = self.ctx
        title = pack.title_in(ctx.settings.language)
        by = Text(ctx.say("play.by", author=pack.author), align="center", lines=1)
        room = MENU_WIDTH if ctx.display.upright else width_beside_goal(ctx.display)
        width = max(NARROWEST_TITLE, min(MENU_WIDTH, room))
        large_lines = text.wrap(title, (width - 2 * style.MARGIN) // 2)
        scale = 2 if len(large_lines) <= MOST_LARGE_LINES else 1
        name = Text(title, style.BRIGHT, "center", scale=scale)
        return Panel(Column(name, by if pack.author else None)).sized(width)

    def _play_button(self, progress: Progress) -> Card:
        """The next level; or the map, once there is none."""
        ctx, pack, ink = self.ctx, self.ctx.catalog.campaign, style.PRIMARY.words
        level = progress.next_level()
        action: Action = partial(ctx.open, routes.PlayInPack(pack, level))
        label = ctx.say("title.continue")
        detail = f"{pack.label(level)}  {level.title_in(ctx.settings.language)}"
        if level in progress.results:
            action, detail = partial(ctx.open, routes.WorldMap()), ctx.say("title.map")
        elif level == pack.levels[0]:
            label, detail = ctx.say("title.play"), ""
            if pack.scenes:
                action = partial(ctx.open, routes.Story(pack, 0))
            elif pack.opening and not self.ctx.catalog.is_ours:
                action = partial(self._tell_opening, action)
        words = Column(
            Text(label, ink, "center", scale=2).flex(),
            Text(detail, style.PRIMARY_DETAIL, "center", lines=1) if detail else None,
            gap=0,
        )
        card = Card(label, action, Pad(words, 2), tone=style.PRIMARY)
        return card.sized(height=PLAY_HEIGHT).keyed("play")

    def _tell_opening(self, play: Action) -> None:
        from game.ui.dialogs import Dialog

        ctx = self.ctx
        words = ctx.catalog.campaign.opening_in(ctx.settings.language)
        start = partial(Button, ctx.say("race.start"), play, tone=style.PRIMARY)
        ctx.push(Dialog(ctx, ctx.game_name, words, actions=lambda: [start()]))

    def _daily_button(self) -> Widget:
        """Straight into today's level; or, once that is cleared, to its result and the calendar."""
        ctx, log = self.ctx, DailyLog(self.ctx.results)
        log.count_today()
        is_done, streak = bool(log.best(days.today())), log.streak()
        route = routes.Calendar() if is_done else routes.Play(LevelRef(source=Daily()))
        label = ctx.say("title.daily")
        twist = ctx.say(f"twist.{days.twist_of(days.today())}")
        detail = ctx.say("daily.short_streak", days=streak) if streak else twist
        words = Column(
            Text(label, lines=1),
            Text(detail, style.GOOD if is_done else style.BRIGHT, lines=1),
            gap=0,
        )
        content = Align(Row(Icon("ui.cleared" if is_done else "ui.daily"), words, gap=4))
        return Card(label, partial(ctx.open, route), content, padding=2)

    def watch(self) -> object:
        return days.today()

    def _show_more(self) -> None:
        from game.scenes.menus.more import More

        self.ctx.push(More(self.ctx))

    def introduction(self) -> str:
        return self.ctx.game_name

    def show(self) -> None:
        super().show()
        self.ctx.host.audio.play_music("title")

    def back(self) -> None: ...

    def draw_world(self) -> Layer:
        beat = self.ctx.beat
        layer, anchors = draw_home(self.ctx.display, self._menu.box, beat)
        x, y = anchors.perch
        perch_bird(self.ctx, layer.picture, "bird.idle", x, y + 1, beat // 10)
        if self.on_top and isinstance(self._logo, WorldSlot):
            room = self.ctx.display.to_device(self._logo.box)
            style.icon(layer.picture, "logo", *layer.from_screen(*middle(room)))
        return layer
