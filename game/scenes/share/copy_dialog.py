"""The dialog that hands over a piece of text."""

from collections.abc import Callable

from game.hosts.host import Copied, Event
from game.ui import style
from game.ui.areas import TextField
from game.ui.buttons import Button
from game.ui.context import Context
from game.ui.dialogs import Dialog, Parts


class CopyDialog(Dialog):
    """The field is always there, since copying may be refused."""

    name = "share"
    width = 300

    def __init__(self, ctx: Context, heading: str, message: str, content: str) -> None:
        super().__init__(ctx, heading, message)
        self.content = content
        self.text = content  # what is copied, which may say more than the field
        self.options: Callable[[], Parts] = tuple  # rows that change what is handed over

    def body(self) -> Parts:
        return [*self.options(), TextField(self.heading, self.content, editable=False)]

    def actions(self) -> Parts:
        return [self.copy_button(style.PRIMARY)]

    def copy_button(self, tone: style.Tone) -> Button:
        ctx = self.ctx
        return Button(ctx.say("share.copy"), lambda: ctx.host.sharing.copy(self.text), tone=tone)

    def handle(self, event: Event) -> bool:
        if isinstance(event, Copied):
            self.ctx.toast(self.ctx.say("share.copied" if event.done else "share.not_copied"))
        return super().handle(event)

    def report(self) -> dict[str, object]:
        return super().report() | {"link": self.content}
