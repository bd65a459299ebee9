"""The ways from the open draft to its pack: to give it a look, and to share it in that look."""

from functools import partial

from game.levels.packs.limits import MAX_LEVELS
from game.look.look import NO_LOOK
from game.scenes.editor import playtest
from game.scenes.editor.model.session import EditorSession
from game.scenes.editor.packs.pack_editor import PackEditor
from game.scenes.editor.packs.pack_list import new_pack
from game.store.pack_drafts import PackDraft, PackDrafts
from game.ui import style
from game.ui.buttons import Button
from game.ui.dialogs import Dialog, Parts, closing, menu


def open_look(session: EditorSession) -> None:
    """A draft that is in no pack is first put in one."""
    ctx, packs, key = session.ctx, PackDrafts(session.ctx.store), session.draft.stored.key

    def join(pack: PackDraft) -> None:
        if packs.add_draft(pack.key, key):
            ctx.pop()
            _open(session, pack).open_look()
        else:
            ctx.toast(ctx.say("making.full", limit=MAX_LEVELS))

    def choices() -> Parts:
        new = Button(ctx.say("making.new"), lambda: join(new_pack(ctx)), tone=style.PRIMARY)
        return [menu(new, *(Button(it.title, partial(join, it)) for it in packs.all()))]

    if home := packs.home_of(key):
        _open(session, home).open_look()
    else:
        about = ctx.say("making.look.needs_pack")
        ctx.push(Dialog(ctx, ctx.say("making.look"), about, body=choices))


def share(session: EditorSession) -> None:
    """Only a pack's link carries a look, so a draft that has one is offered both."""
    ctx, say = session.ctx, session.ctx.say
    pack = PackDrafts(ctx.store).home_of(session.draft.stored.key)
    if pack is None or pack.look == NO_LOOK:
        playtest.share(session)
        return

    def choices() -> Parts:
        whole = closing(ctx, lambda: _open(session, pack).share())
        alone = closing(ctx, partial(playtest.share, session))
        return [
            Button(say("making.share_pack"), whole, tone=style.PRIMARY),
            Button(say("making.share_level"), alone),
        ]

    lines = say("making.look.left_out"), say("making.look.in_pack_link", title=pack.title)
    ctx.push(Dialog(ctx, say("editor.share"), "\n".join(lines), actions=choices))


def _open(session: EditorSession, pack: PackDraft) -> PackEditor:
    session.ctx.push(editor := PackEditor(session, pack))
    return editor
