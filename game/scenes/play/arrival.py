"""A level that waits behind a card, which gives its title, its racers and its controls."""

from game.scenes.play import hud
from game.scenes.play.intro import IntroScene
from game.scenes.play.mode import GameMode
from game.scenes.play.play import PlayScene
from game.scenes.play.standings import (
    ROW_HEIGHT,
    StandingsDialog,
    standings_rows,
    standings_table,
    time_of,
)
from game.scenes.play.teaching.prompt_picture import KEY_CAP
from game.scenes.play.watch import watch_race
from game.sim.buttons import DOWN, UP
from game.sim.run import MAX_TICKS
from game.ui import style
from game.ui.buttons import Button, Card, IconButton
from game.ui.labels import Icon, Text
from game.ui.layout import CENTRE, START, Align, Column, Panel, Row
from game.ui.widget import Widget, adopt
from game.view import text
from game.view.draw import OPAQUE, Box, DrawList, Layer

WIDTH = 250
BIRD_ROOM = 44  # left for the bird, below the card or beside it


class ArrivalScene(PlayScene):
    """The controls are live under the card, so the first press of one is the run's first input."""

    def __init__(self, mode: GameMode) -> None:
        super().__init__(mode, banner=False)
        self.card = self.page.has_keys = True

    def build(self) -> Widget:
        playing = super().build()
        if not self.card:
            return playing
        room = self._card_room()
        least = BIRD_ROOM if self.ctx.display.whole.width < WIDTH + 2 * BIRD_ROOM else 0
        # The fullest card that fits. A long list must also leave some of the level in sight.
        rows = range(min(len(self.mode.race.standings), room.height // ROW_HEIGHT), 0, -1)
        for most, roomy in [*((it, True) for it in rows), (1, True), (3, False), (1, False)]:
            card = self._build_card(room.width, most, roomy)
            adopt(card, self.ctx.display)
            spare = room.height - card.wanted_height(card.wanted_width())
            if spare >= max(least, room.height // 4 if most > 3 else 0):
                break
        safe, self._panel = self.ctx.display.safe, card
        place = Align(card, y=START if self.ctx.display.touch else CENTRE / 2)
        row = Row(Widget().sized(room.x - safe.x), place.sized(room.width), gap=0)
        return Column(Widget().sized(height=room.y - safe.y), row.sized(height=room.height), gap=0)

    def _card_room(self) -> Box:
        """The room over the world and between the touch controls."""
        ctx, display = self.ctx, self.ctx.display
        room = display.from_device(ctx.world_area).intersection(display.safe)
        left, right = room.x, room.right
        for button in map(display.from_device, ctx.touch_buttons().values()):
            if button.y < room.bottom and button.x < room.x + room.width // 2:
                left = max(left, button.right)
            elif button.y < room.bottom:
                right = min(right, button.x)
        return Box(left, room.y, right - left, room.height).inset(style.GAP)

    def _build_card(self, room: int, most: int, roomy: bool) -> Widget:
        ctx, mode, race = self.ctx, self.mode, self.mode.race
        width, title = min(room, WIDTH), mode.title()
        inside = width - 2 * style.MARGIN - ctx.display.target - style.GAP
        large = roomy and text.width(title, 2) <= inside
        byline = mode.byline()
        heading = Column(
            Text(
                title, style.BRIGHT, scale=1 + large, lines=None if roomy else 1, shadow=style.INK
            ),
            Text(byline, style.QUIET, lines=None if roomy else 1) if byline else None,
            gap=0,
        )
        pause = Align(hud.pause_button(ctx.say("watch.pause"), self.pause), y=START)
        content = Column(
            Row(Align(heading, x=None).flex(), pause),
            self._target(),
            self._standings(most) if race.rivals else None,
            None if ctx.device == "touch" else self._keys(),
            self._buttons(),
            gap=4 if roomy else 2,
        )
        return Panel(content).sized(width)

    def _target(self) -> Widget | None:
        """The leader's time, or else the best medal's."""
        mode, say = self.mode, self.ctx.say
        if mode.race.standings:
            icon, label, time = "ui.clock", say("race.to_beat"), time_of(mode.race.standings[0])
        else:
            ticks = MAX_TICKS
            while (medal := mode.medal(ticks)) and medal[1]:
                ticks = medal[1]
            if ticks == MAX_TICKS:
                return None
            icon, label, time = "ui.medal.gold", say("race.to_beat"), style.clock_time(ticks)
        figure = Text(time, align="right", scale=2, shadow=style.INK)
        return Row(Icon(icon), Text(label).flex(), figure, gap=4)

    def _standings(self, most: int) -> Widget:
        """If some are left out, the table is a button that shows them all."""
        ctx, race = self.ctx, self.mode.race
        if (left_out := len(race.standings) - most) <= 0:
            return standings_table(race)
        more = ctx.say("race.more", count=left_out)
        last_row = Align(Row(Text(more, lines=1), Icon("ui.next")))
        content = Column(standings_rows(race, most), last_row, gap=0)
        return Card(more, lambda: ctx.push(StandingsDialog(ctx, race)), content, padding=2)

    def _captions(self) -> dict[str, str]:
        """What each control does in this level."""
        tuning, say = self.world.tuning, self.ctx.say
        captions = {"left": say("race.move"), "jump": say("race.jump")}
        if tuning.move:
            return captions | {"run": tuning.move.words_in(self.ctx.settings.language)[0]}
        if tuning.feathers and self.ctx.settings.one_button:
            captions["jump"] = say("race.jump_twice")
        if tuning.feathers or tuning.run_bonus:
            captions["run"] = say("race.swoop" if tuning.feathers else "race.run")
        return captions

    def _keys(self) -> Widget:
        prompts = self.ctx.controls.prompts()

        def key(control: str) -> Widget:
            cap = Text(prompts[control], style.INK, "center", lines=1)
            return Panel(cap, 3, lambda picture, box: style.plate(picture, box, KEY_CAP))

        def legend(control: str, caption: str) -> Widget:
            keys = Row(key(control), key("right") if control == "left" else None, gap=1)
            return Column(Align(keys), Text(caption, style.QUIET, "center"), gap=1).flex()

        return Row(*(legend(*it) for it in self._captions().items()))

    def _buttons(self) -> Widget:
        ctx, mode = self.ctx, self.mode
        start = Button(ctx.say("race.start"), self._close_card, tone=style.PRIMARY).first()
        practise = Button(ctx.say("race.practise"), self._practise)
        watch = IconButton(
            "editor.play", ctx.say("race.watch"), lambda: watch_race(ctx, mode.compiled, mode.race)
        )
        others = [practise if self.world.tuning.feathers and not mode.level.move else None]
        return Row(start.flex(), *others, watch if mode.race.rivals else None)

    def watch(self) -> object:
        if self.card:
            return [(it.label, it.ticks) for it in self.mode.race.standings]
        return super().watch()

    def draw_world(self) -> Layer:
        if self.card:
            self.presenter.uncover(self.ctx.display.to_device(self._panel.box))
        return super().draw_world()

    def draw(self, picture: DrawList) -> None:
        if not self.card:
            super().draw(picture)
            return
        self.page.draw(picture)
        if self.ctx.device == "touch":
            self._caption_touch_buttons(picture)

    def _caption_touch_buttons(self, picture: DrawList) -> None:
        display = self.ctx.display
        boxes = {name: display.from_device(it) for name, it in self.ctx.touch_buttons().items()}
        for control, caption in self._captions().items() if boxes else ():
            if control == "run" and self.world.tuning.move:
                continue  # that button always bears the move's name
            box, width = boxes[control], text.width(caption) + 7
            x, y = box.x + box.width // 2, box.y - text.LINE - 2
            if control == "left":  # across both arrows
                x, y = (box.right + boxes["right"].x) // 2, box.bottom - text.LINE
            elif control == "run":  # clear of jump's, which may be long
                y = box.bottom - text.LINE // 2
            room = display.safe.inset(style.GAP)
            left = max(room.x, min(x - width // 2, room.right - width))
            pane = Box(left, y, width, text.LINE + 1)
            style.dark_pane(picture, pane, OPAQUE)
            text.write(picture, caption, pane.x + 4, pane.y + 1, style.TEXT)

    def introduction(self) -> str:
        return ". ".join(filter(None, (self.mode.title(), self.mode.byline())))

    def report(self) -> dict[str, object]:
        return super().report() | {"card": self.card}

    def is_teaching(self) -> bool:
        return not self.card

    def keep_clear(self) -> list[Box]:
        return [] if self.card else super().keep_clear()

    def act(self, action: str) -> None:
        if self.card and action == "confirm" and self._input_delay.is_on:
            return  # a jump key also confirms
        if self.card and action in ("up", "down", "next", "confirm"):
            self.page.act("confirm" if action == "confirm" else "next")
        else:
            super().act(action)

    def starts_clock(self, buttons: int) -> bool:
        """Up and down choose among the card's buttons."""
        starts = super().starts_clock(buttons & ~(UP | DOWN) if self.card else buttons)
        if starts and self.card:
            self._close_card()
        return starts

    def start_race(self, rank: str) -> None:
        self._close_card()
        super().start_race(rank)

    def _close_card(self) -> None:
        self.card = self.page.has_keys = False
        self.page.refresh()
        if self.ctx.settings.reduced_motion:
            self.presenter.camera.end_slide()

    def _practise(self) -> None:
        ctx = self.ctx
        ctx.push(IntroScene(self.mode, "race.ready", lambda: ctx.return_to(self)))
