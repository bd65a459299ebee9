"""Where drafts come from: a blank, a shipped or generated level, a link or a file."""

from collections.abc import Callable
from functools import partial

from game.levels.files.draft import DraftLevel
from game.levels.files.limits import check_draft
from game.levels.jobs import Steps
from game.levels.links.search import Found, searching_file, searching_text
from game.levels.packs.limits import MAX_LEVELS
from game.levels.packs.pack import Pack, PackLevel
from game.levels.reference import LevelRef, resolving
from game.levels.sources import Endless
from game.physics.units import TILE_PIXELS
from game.scenes import routes
from game.scenes.editor.model.session import EditorSession
from game.scenes.editor.model.words import title_of
from game.sim.level import Level
from game.store.author import last_author
from game.store.drafts import Draft, Drafts
from game.store.pack_drafts import PackDraft, PackDrafts
from game.strings import InputError
from game.ui import style
from game.ui.buttons import Button, Toggle
from game.ui.context import Context
from game.ui.dialogs import AskText, Dialog, Parts, menu, show_notice, wait_for, wait_for_input
from game.ui.labels import Text
from game.ui.layout import Grid

BLANK_WIDTH, BLANK_SKY = 48, 11
BLANK_START, BLANK_FLAG = 2, 21  # columns

Begin = Callable[[Level], None]


def first_draft(ctx: Context, level: Level | None = None) -> Draft:
    """A level becomes a new draft. Without one, the last draft is resumed."""
    stored = [] if level else Drafts(ctx.store).all()
    return stored[0] if stored else _create(ctx, level or _blank(ctx))


def show_draft(session: EditorSession, stored: Draft, message: str = "editor.opened") -> None:
    ctx = session.ctx
    session.open(stored)
    session.return_to_grid()
    ctx.toast(ctx.say(message, title=title_of(ctx, stored.content)))


def open_file(session: EditorSession, content: bytes) -> None:
    catalog, registry = session.ctx.catalog, session.ctx.registry
    searching = searching_file(content, check_draft, catalog, registry)
    _begin_from(session.ctx, searching, "open.bad_file", partial(_begin, session))


def begin_blank(session: EditorSession, pack: PackDraft) -> None:
    _begin(session, _blank(session.ctx), pack)


def save_file(session: EditorSession) -> None:
    """Even an unfinished draft: where storage is blocked, a file is a way to keep it."""
    session.ctx.open(routes.SaveLevel(session.content.level()))


class NewDraft(Dialog):
    """The new draft joins the pack of the open one, unless the maker says not."""

    def __init__(self, session: EditorSession) -> None:
        ctx = session.ctx
        super().__init__(ctx, ctx.say("editor.new"), ctx.say("editor.new.about"))
        self._session = session
        self._pack = PackDrafts(ctx.store).home_of(session.draft.stored.key)
        self._joins = True

    def body(self) -> Parts:
        ctx, say, pack = self.ctx, self.ctx.say, self._pack
        shipped = Dialog(ctx, say("editor.new.campaign"), body=self._shipped_levels)
        link = AskText(ctx, say("editor.new.link"), say("open.paste"), "", self._open_link)
        generate = partial(self._begin_at, LevelRef(source=Endless()))
        generated = Button(say("editor.new.generated"), generate)
        return [
            menu(
                Button(say("editor.new.blank"), lambda: self._begin(_blank(ctx))),
                Button(say("editor.new.campaign"), partial(ctx.push, shipped)),
                generated if ctx.catalog.offers_our_modes else None,
                Button(say("editor.new.link"), partial(ctx.push, link)),
            ),
            Toggle(say("making.add_to", title=pack.title), self._joins, self._set_joins)
            if pack
            else None,
        ]

    def _set_joins(self, joins: bool) -> None:
        self._joins = joins

    def _begin(self, level: Level) -> None:
        _begin(self._session, level, self._pack if self._joins else None)

    def _begin_at(self, ref: LevelRef) -> None:
        wait_for(self.ctx, _loading(self.ctx, ref), self._begin)

    def _shipped_levels(self) -> Parts:
        language, catalog = self.ctx.settings.language, self.ctx.catalog

        def button(pack: Pack, entry: PackLevel) -> Button:
            ref = LevelRef(source=entry)
            label = pack.label(entry)
            words = label if label == entry.name else entry.title_in(language) or label
            return Button(words, partial(self._begin_at, ref))

        return [
            part
            for pack in sorted(catalog.offered(), key=lambda it: it != catalog.campaign)
            for world in pack.worlds
            for part in (
                Text(f"{pack.title_in(language)} · {world.title_in(language)}", style.QUIET),
                Grid(*(button(pack, it) for it in world.levels), gap=1, stretch=True),
            )
        ]

    def _open_link(self, address: str) -> None:
        if address.strip():
            searching = searching_text(address, (), True, self.ctx.catalog, self.ctx.registry)
            _begin_from(self.ctx, searching, "open.bad_link", self._begin)


def _blank(ctx: Context) -> Level:
    """Its start and its flag are both in sight, even on a narrow screen."""
    in_sight = ctx.display.safe.width // TILE_PIXELS - 2
    flag = max(BLANK_START + 1, min(BLANK_FLAG, in_sight))
    floor = ("." * BLANK_START + "P").ljust(flag, ".") + "F"
    rows = ("",) * BLANK_SKY + (floor,) + ("#" * BLANK_WIDTH,) * 2
    rows = tuple(row.ljust(BLANK_WIDTH, ".") for row in rows)
    return Level(
        rows,
        ctx.say("editor.first_title"),
        "winged",
        author=last_author(ctx.store),
        registry=ctx.registry,
        move=next(iter(ctx.registry.moves), ""),
    )


def _create(ctx: Context, level: Level) -> Draft:
    """With a title, so that the store can tell it from the others."""
    content = DraftLevel.of(level)
    return Drafts(ctx.store).create(content._replace(title=title_of(ctx, content)))


def _begin(session: EditorSession, level: Level, pack: PackDraft | None = None) -> None:
    ctx, draft = session.ctx, _create(session.ctx, level)
    has_joined = pack and PackDrafts(ctx.store).add_draft(pack.key, draft.key)
    show_draft(session, draft, "editor.begun")
    if pack and has_joined:
        ctx.toast(ctx.say("making.begun", pack=pack.title, title=draft.content.title))
    elif pack:
        ctx.toast(ctx.say("making.full", limit=MAX_LEVELS))


def _loading(ctx: Context, ref: LevelRef) -> Steps[Level]:
    if ref.level:  # it may be unfinished, and is wanted as it is
        return ref.level
    found = yield from resolving(ref, registry=ctx.registry)
    title = found.entry.title_in(ctx.settings.language) if found.entry else found.level.title
    return found.level._replace(title=title)


def _begin_from(ctx: Context, searching: Steps[Found], trouble: str, begin: Begin) -> None:
    language = ctx.settings.language

    def reading() -> Steps[tuple[Level, str]]:
        found = yield from searching
        return (yield from _loading(ctx, found.level())), found.note(language)

    def accept(read: tuple[Level, str]) -> None:
        level, note = read
        begin(level)
        if note:
            ctx.toast(note)

    def refuse(error: InputError) -> None:
        show_notice(ctx, ctx.say(trouble), ctx.explain(error))

    wait_for_input(ctx, reading(), accept, refuse)
