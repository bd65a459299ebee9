"""Handing a level's link to the player."""

import re

from game.hosts.host import Event, ShareRefused
from game.levels.link import CHAT_LIMIT, fragment_of, link
from game.scenes import routes
from game.scenes.share.copy_dialog import CopyDialog
from game.scenes.share.qr_code import QrCode
from game.strings import InputError
from game.ui import style
from game.ui.buttons import Button
from game.ui.context import Context
from game.ui.dialogs import Parts, show_notice
from game.ui.extras import with_extras

QR_LONGEST = 1000  # characters; past this the squares are too small for a camera
THIS_COMPUTER = r"(?i)\w+://(127(\.\d+){3}|0\.0\.0\.0|([\w.-]+\.)?localhost|\[::1\])(:\d+)?(/|$)"


def open_share(ctx: Context, route: routes.Share) -> None:
    try:
        address = link(ctx.host.share_url, fragment_of(route.ref))
    except InputError as error:
        show_notice(ctx, ctx.say("share.heading"), ctx.explain(error))
    else:
        ctx.push(ShareLink(ctx, route.title, address, route.note))


class ShareLink(CopyDialog):
    def __init__(
        self, ctx: Context, title: str, address: str, note: str = "", caption: str = ""
    ) -> None:
        """`note` is for the player, and `caption` is sent along with the link."""
        page = ctx.host.share_url
        kind = "code" if not page else "local" if re.match(THIS_COMPUTER, page) else "link"
        lines = [note, "" if caption and kind == "link" else ctx.say(f"share.{kind}")]
        if len(address) > CHAT_LIMIT:
            lines.append(ctx.say("share.long", size=len(address)))
        super().__init__(ctx, ctx.say("share.heading"), "\n".join(filter(None, lines)), address)
        self.text = f"{caption}\n{address}" if caption else address
        self._title = title or "Ledgeling"
        self._scannable = kind == "link" and len(address) <= QR_LONGEST

    def actions(self) -> Parts:
        ctx, host = self.ctx, self.ctx.host
        send = Button(
            ctx.say("share.send"), lambda: host.share(self._title, self.text), tone=style.PRIMARY
        )
        scan = Button(ctx.say("share.qr"), lambda: with_extras(ctx, self._show_qr_code))
        return [
            self.copy_button(style.PLAIN if host.has_share_sheet else style.PRIMARY),
            send if host.has_share_sheet else None,
            scan if self._scannable else None,
        ]

    def handle(self, event: Event) -> bool:
        if isinstance(event, ShareRefused):
            self.ctx.toast(self.ctx.say("share.not_sent"))
        return super().handle(event)

    def _show_qr_code(self) -> None:
        try:
            self.ctx.push(QrCode(self.ctx, self.content))
        except ImportError:  # pygbag, run on the checkout itself, packs no libraries
            self.ctx.toast(self.ctx.say("share.no_qr"))
