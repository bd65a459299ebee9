"""The ways in: addresses, pasted links, and files."""

import re

from game.levels.files.limits import check_draft, check_level
from game.levels.links.addresses import PackAddress, ScreenAddress
from game.levels.links.link import parse_file
from game.levels.links.search import Found, PackCode, searching_file, searching_text
from game.levels.reference import LevelRef
from game.scenes import routes
from game.scenes.offered import is_offered
from game.sim.level import Level
from game.strings import InputError
from game.ui import style
from game.ui.buttons import Button
from game.ui.context import Context
from game.ui.dialogs import AskText, Notice, Parts, closing, show_notice, wait_for_input

BARE_CODE = r"(?a)[\w-]+"
TITLE = Found(ScreenAddress(""))  # where an empty address leads


def ask_for_link(ctx: Context, _route: routes.AskForLink) -> None:
    ctx.push(_AskForLink(ctx))


class _AskForLink(AskText):
    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx, ctx.say("title.open"), ctx.say("open.paste"), "", self._open)

    def actions(self) -> Parts:
        cancel, accept = super().actions()
        return [cancel, Button(self.ctx.say("open.file"), self.ctx.pick_file), accept]

    def _open(self, pasted: str) -> None:
        if _is_backup(pasted):
            self.ctx.open(routes.Backup(pasted))
        elif pasted.strip():
            self.ctx.open(routes.Address(pasted))


def open_address(ctx: Context, route: routes.Address) -> None:
    def accept(found: Found) -> None:
        _open(ctx, found, code=text if re.fullmatch(BARE_CODE, text) else "", by_link=True)

    def refuse(error: InputError) -> None:
        show_notice(ctx, ctx.say("open.bad_link"), ctx.explain(error))

    if text := route.text.strip():
        searching = searching_text(text, routes.ADDRESSES, True, ctx.catalog, ctx.registry)
        wait_for_input(ctx, searching, accept, refuse)
    else:
        accept(TITLE)


def open_file(ctx: Context, route: routes.File) -> None:
    file = route.file

    def accept(found: Found) -> None:
        if not (isinstance(found.target, LevelRef) and _taken(ctx, route)):
            _open(ctx, found, watched=file.watched)

    def refuse(error: InputError) -> None:
        text = file.content.decode("utf-8-sig", "replace")
        if _is_backup(text):
            ctx.open(routes.Backup(text))
        elif not _taken(ctx, route):
            # A file that is mended and dropped again should not uncover its old mistakes.
            show = ctx.swap if isinstance(ctx.stack.top, _BadFile) else ctx.push
            show(_BadFile(ctx, error, _as_draft(ctx, file.content)))

    searching = searching_file(file.content, check_level, ctx.catalog, ctx.registry)
    wait_for_input(ctx, searching, accept, refuse)


def _open(
    ctx: Context, found: Found, code: str = "", by_link: bool = False, watched: bool = False
) -> None:
    if not is_offered(ctx, found.target):
        ctx.open(routes.Title())
        ctx.toast(ctx.say("open.other_game"))
        return
    match found.target:
        case LevelRef() as ref:
            ctx.open(routes.Play(ref, code, by_link))
        case PackCode(pack_code):
            ctx.open(routes.PackLink(pack_code, watched))
        case PackAddress(pack, number):
            ctx.open(routes.PackAddress(pack, number))
        case ScreenAddress(name):
            ctx.open(routes.ADDRESSES[name])
    if note := found.note(ctx.settings.language):
        ctx.toast(note)


def _taken(ctx: Context, route: routes.File) -> bool:
    from_the_top = reversed(ctx.stack.scenes)
    return not route.file.watched and any(it.take_file(route.file) for it in from_the_top)


def _is_backup(text: str) -> bool:
    from game.store.backup import is_backup  # which a tapped link need not wait for

    return is_backup(text)


class _BadFile(Notice):
    """Says why a file cannot be played. One that is only unfinished can go to the editor."""

    def __init__(self, ctx: Context, error: InputError, draft: Level | None) -> None:
        super().__init__(ctx, ctx.say("open.bad_file"), ctx.explain(error))
        self._draft = draft

    def actions(self) -> Parts:
        ctx = self.ctx
        edit = closing(ctx, lambda: ctx.open(routes.Editor(self._draft)))
        return [
            Button(ctx.say("app.ok"), ctx.pop, tone=style.PRIMARY),
            Button(ctx.say("open.edit"), edit) if self._draft else None,
        ]


def _as_draft(ctx: Context, content: bytes) -> Level | None:
    try:
        return parse_file(content, check_draft, ctx.registry).level
    except InputError:
        return None
