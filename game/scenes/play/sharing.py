"""Handing a link, a code or a level file to the player."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from game.hosts.host import Copied, Event, StorageError
from game.sim.level import Level
from game.sim.run import Run
from game.strings import InputError
from game.ui import style
from game.ui.dialogs import FieldDialog, MenuScene, tell
from game.ui.items import Button
from game.ui.menu import Menu, grid
from game.view import text
from game.view.atlas import COLOURS
from game.view.draw import HEIGHT, WIDTH, DrawList, Stamp

if TYPE_CHECKING:
    from game.app import App

QR_LONGEST = 1000  # characters; past this a square is a single pixel, which cameras misread
LONGEST_FILE_STEM = 40
QR_MARGIN = 4  # squares
THIS_COMPUTER = ("http://127.0.0.1:", "http://localhost:", "http://[::1]:")


def share_run(app: App, level: Level, run: Run, source: str = "") -> None:
    from game.levels.link import Shared, encode

    try:
        share_place(app, encode(Shared(None if source else level, source, run)), level.title)
    except InputError as error:
        tell(app, "share.heading", error.told_in(app.settings.language))


def share_place(app: App, fragment: str, title: str = "") -> None:
    from game.levels.link import CHAT_LIMIT, link

    address = link(app.host.share_url, fragment)
    if app.host.share_url.startswith(THIS_COMPUTER):
        message = app.say("share.local")
    else:
        message = app.say("share.link" if app.host.share_url else "share.code")
    if len(address) > CHAT_LIMIT:
        message += "\n" + app.say("share.long", size=len(address))
    app.push(Offer(app, "share.heading", message, address, title or "Ledgeling"))


def save_level(app: App, level: Level) -> None:
    from game.levels.file import format_level

    stem = re.sub(r"\W+", "-", level.title.lower())[:LONGEST_FILE_STEM].strip("-") or "level"
    try:
        place = app.host.save_file(f"{stem}.toml", format_level(level))
    except StorageError as error:
        tell(app, "editor.save_file", app.say("editor.file_refused", reason=error))
    else:
        app.toast(app.say("editor.file_saved", place=place))


class Offer(FieldDialog):
    """Text to take away. The field is always there, since copying may be refused."""

    name = "share"

    def __init__(self, app: App, heading: str, message: str, content: str, title: str = "") -> None:
        items = [Button("share.copy", lambda: app.host.copy(content))]
        if title and app.host.has_share_sheet:
            items.append(Button("share.send", lambda: app.host.share(title, content)))
        if title and len(content) <= QR_LONGEST:
            items.append(Button("share.qr", lambda: app.with_extras(self._show_qr_code)))
        items.append(Button("app.back", app.pop))
        super().__init__(app, heading, items, message, content, editable=False)
        self._offered = content

    def handle(self, event: Event) -> bool:
        if isinstance(event, Copied):
            self.app.toast(self.app.say("share.copied" if event.done else "share.not_copied"))
        return super().handle(event)

    def report(self) -> dict[str, object]:
        return super().report() | {"link": self.content}

    def _show_qr_code(self) -> None:
        try:
            self.app.push(QrCode(self.app, self._offered))
        except ImportError:  # pygbag, run on the checkout itself, packs no libraries
            self.app.toast(self.app.say("share.no_qr"))


class QrCode(MenuScene):
    name = "qr"

    def __init__(self, app: App, content: str) -> None:
        from segno.encoder import encode

        super().__init__(app)
        # Trying all eight masks would hold up the page for a second.
        code = encode(content, error="L", micro=False, mask=2)  # type: ignore[no-untyped-call]
        rows = code.matrix
        square = HEIGHT // (len(rows) + 2 * QR_MARGIN)
        self._code = Stamp(HEIGHT, HEIGHT)
        self._code.rect(0, 0, HEIGHT, HEIGHT, COLOURS["white"])
        edge = (HEIGHT - square * len(rows)) // 2
        for down, row in enumerate(rows):
            for across, dark in enumerate(row):
                if dark:
                    self._code.rect(
                        edge + across * square, edge + down * square, square, square, style.INK
                    )
        self.menu = Menu(app, grid([Button("app.back", app.pop)], HEIGHT + 34, 130, 100))

    def introduction(self) -> str:
        return self.app.say("share.scan")

    def draw(self, picture: DrawList) -> None:
        picture.rect(0, 0, WIDTH, HEIGHT, style.PANEL)
        picture.stamp(self._code, 0, 0)
        for number, line in enumerate(text.wrap(self.introduction(), WIDTH - HEIGHT - 24)):
            text.write(
                picture, line, (WIDTH + HEIGHT) // 2, 80 + number * text.LINE, style.TEXT, "center"
            )
        self.menu.draw(picture)
