"""Handing a level's link to the player."""

import re
from collections.abc import Sequence
from functools import partial

from game.hosts.host import Event, ShareRefused
from game.levels.links.link import CHAT_LIMIT, SHORT_CHAT_LIMIT, fragment_of, link, post_size
from game.levels.links.text import MARK
from game.levels.reference import LevelRef
from game.levels.runs.racers import labels, new_race_id
from game.scenes import routes
from game.scenes.share.copy_dialog import CopyDialog
from game.scenes.share.qr_code import QrCode
from game.strings import InputError
from game.ui import style
from game.ui.buttons import Button
from game.ui.context import Context
from game.ui.dialogs import Parts, closing, show_notice
from game.ui.extras import with_extras
from game.ui.widget import Action

QR_LONGEST = 1000  # characters; past this the squares are too small for a camera
THIS_COMPUTER = r"(?i)\w+://(127(\.\d+){3}|0\.0\.0\.0|([\w.-]+\.)?localhost|\[::1\])(:\d+)?(/|$)"
ON_ITCH = r"(?i)\w+://[\w-]+\.itch\.io/[^#]*#"  # such a page keeps what follows "#" from its game


def open_share(ctx: Context, route: routes.Share) -> None:
    """A link with runs starts a race, unless it names one."""
    ref, page = route.ref, ctx.host.sharing.url
    ref = ref._replace(race_id=ref.race_id or new_race_id())
    try:
        address = link(page, fragment_of(ref, ctx.catalog))
    except InputError as error:
        show_notice(ctx, ctx.say("share.heading"), ctx.explain(error))
        return
    shorten, bare = None, route._replace(ref=ref._replace(run=None, racers=()), note="")
    if ref.race and not is_short(ctx, address):
        bare_address = link(page, fragment_of(bare.ref, ctx.catalog))
        shorten = partial(open_share, ctx, bare) if is_short(ctx, bare_address) else None
    names = labels(ref.race, ctx.say("race.nameless"))
    note = "\n".join(filter(None, (route.note, contents(ctx, ref, names))))
    ctx.push(ShareLink(ctx, route.title, address, note, shorten=shorten))


def contents(ctx: Context, ref: LevelRef, names: Sequence[str]) -> str:
    """What a link carries, in words. `names` are those of its runs."""
    if not names:
        return ctx.say("share.carries_level") if ref.is_carried else ""
    key = "share.carries_both" if ref.is_carried else "share.carries_runs"
    if len(names) > 1:
        return ctx.say(f"{key}.several", names=", ".join(names))
    return f"{ctx.say(key, names=names[0])} {ctx.say('share.one_table')}"


def post_text(ctx: Context, address: str, caption: str = "") -> str:
    """What is copied or sent. If no tap can open it, it tells its reader what to do."""
    advice = ""
    page = ctx.host.sharing.url
    if not page or re.match(ON_ITCH, address):
        menu, item = ctx.say("title.more"), ctx.say("title.open")
        advice = ctx.say("share.how_to_open", game=ctx.game_name, menu=menu, item=item)
        if address and not page and not address.startswith(MARK):
            address = f"#{address}"  # among other words, only this marks an address
    return "\n".join([*filter(None, (caption, advice)), address])


def is_short(ctx: Context, address: str, caption: str = "") -> bool:
    """Whether every chat takes its post."""
    return post_size(post_text(ctx, address, caption)) <= SHORT_CHAT_LIMIT


class ShareLink(CopyDialog):
    def __init__(
        self,
        ctx: Context,
        title: str,
        address: str,
        note: str = "",
        caption: str = "",
        shorten: Action | None = None,
    ) -> None:
        """`note` is for the player, and `caption` is sent along with the link.

        `shorten` opens a post that every chat takes, in place of this one.
        """
        page, text = ctx.host.sharing.url, post_text(ctx, address, caption)
        kind = "code" if not page else "local" if re.match(THIS_COMPUTER, page) else "link"
        if kind == "local" and address == page:
            kind = "local_game"  # there is nothing in it to paste
        elif re.match(ON_ITCH, address):
            kind = "itch"
        lines = [note, "" if caption and kind == "link" else ctx.say(f"share.{kind}")]
        if (size := post_size(text)) > SHORT_CHAT_LIMIT:
            key = "share.long" if size > CHAT_LIMIT else "share.long_for_some"
            lines.append(ctx.say(key, size=size, limit=SHORT_CHAT_LIMIT))
        super().__init__(ctx, ctx.say("share.heading"), "\n".join(filter(None, lines)), address)
        self.text, self._shorten = text, shorten
        self._title = title or ctx.game_name
        self._scannable = kind == "link" and len(address) <= QR_LONGEST

    def actions(self) -> Parts:
        ctx, host = self.ctx, self.ctx.host
        send = Button(
            ctx.say("share.send"),
            lambda: host.sharing.share(self._title, self.text),
            tone=style.PRIMARY,
        )
        scan = Button(ctx.say("share.qr"), lambda: with_extras(ctx, self._show_qr_code))
        return [
            self.copy_button(style.PLAIN if host.sharing.has_share_sheet else style.PRIMARY),
            send if host.sharing.has_share_sheet else None,
            scan if self._scannable else None,
            self._shorten and Button(ctx.say("share.shorten"), closing(ctx, self._shorten)),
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
