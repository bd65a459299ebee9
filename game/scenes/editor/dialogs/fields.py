"""The rows and questions that the editor's dialogs are made of."""

from collections.abc import Callable, Mapping
from functools import partial
from unicodedata import normalize

from game.levels.files.limits import MAX_TITLE, clean_title
from game.scenes.editor.dialogs.letter_pad import LetterPad
from game.strings import InputError
from game.ui import style
from game.ui.buttons import Button, Card, Slider
from game.ui.context import Context
from game.ui.dialogs import AskText, Dialog, Parts
from game.ui.labels import Text
from game.ui.layout import Column, Grid, Row
from game.ui.numbers import parse_whole_number
from game.ui.widget import Action, Widget

MOST_NOTCHES, NOTCHES = 50, (1, 5, 10, 20, 50, 100)
FIGURE_WIDTH, OPTION_WIDTH = 62, 96


def ask_for_line(
    ctx: Context,
    heading: str,
    line: str,
    then: Callable[[str], object],
    most: int = MAX_TITLE,
    question: str = "",
) -> None:
    """If the line is too long, the maker is asked to shorten it."""

    def take(typed: str) -> None:
        typed = normalize("NFC", clean_title(typed))  # packs measure text in this form
        if len(typed) > most:
            why = ctx.say("editor.too_long", size=len(typed), limit=most)
            ctx.push(AskText(ctx, heading, why, typed, take))
        else:
            then(typed)

    if ctx.device == "pad":
        ctx.push(LetterPad(ctx, heading, line, take, most))
    else:
        ctx.push(AskText(ctx, heading, question, line, take))


def ask_for_number(
    ctx: Context, heading: str, values: range, value: int, then: Callable[[int], object]
) -> None:
    """It asks again until it gets one of the values."""
    question = ctx.say("editor.whole_number", least=values[0], most=values[-1])

    def take(typed: str) -> None:
        number = parse_whole_number(typed)
        if number is not None and number in values:
            then(number)
        else:
            ctx.host.audio.play_sound("deny")
            ctx.push(AskText(ctx, heading, question, typed, take))

    ctx.push(AskText(ctx, heading, question, str(value), take))


def ask_until_valid(
    ctx: Context, heading: str, question: str, line: str, take: Callable[[str], object]
) -> None:
    """A line for which `take` raises InputError is handed back, with the reason."""

    def check(typed: str) -> None:
        try:
            take(typed.strip())
        except InputError as error:
            ctx.host.audio.play_sound("deny")
            ctx.push(AskText(ctx, heading, ctx.explain(error), typed, check))

    ctx.push(AskText(ctx, heading, question, line, check))


def two_line_card(
    name: str, action: Action, upper: str, lower: str, colour: int = style.TEXT
) -> Card:
    words = Column(Text(upper, style.BRIGHT, lines=1), Text(lower, colour, lines=1), gap=0)
    return Card(name, action, Row(words.sized(0).flex()))


def number_row(
    ctx: Context, label: str, values: range, value: int, figure: str, change: Callable[[int], None]
) -> Widget:
    """A slider in round steps, and a button for typing any value."""
    step = next(it for it in NOTCHES if len(values) <= it * MOST_NOTCHES)
    notches = range(values[0] + -values[0] % step, values.stop, step)
    track = Slider(label, notches, value, change, figure, shows_figure=False)
    ask = partial(ask_for_number, ctx, label, values, value, change)
    words = Text(figure, style.BRIGHT, "center")
    button = Card(ctx.say("editor.type", name=label), ask, words, padding=2)
    return Row(track.flex(), button.sized(FIGURE_WIDTH), gap=1)


class Picker(Dialog):
    """One of many options. With `stays`, it is still open after a choice, to try another."""

    def __init__(
        self,
        ctx: Context,
        heading: str,
        options: Mapping[str, str],
        value: str,
        change: Callable[[str], object],
        *,
        stays: bool = False,
    ) -> None:
        super().__init__(ctx, heading)
        self._options, self._value, self._change, self._stays = options, value, change, stays

    def body(self) -> Parts:
        buttons = (
            Button(words, partial(self._pick, it), chosen=it == self._value).first(
                it == self._value
            )
            for it, words in self._options.items()
        )
        return [Grid(*buttons, cell=OPTION_WIDTH, gap=1)]

    def _pick(self, value: str) -> None:
        self._value = value
        if not self._stays:
            self.ctx.pop()
        self._change(value)
