"""Deleting a draft, and undoing the deletion."""

from game.scenes.editor.dialogs.library import first_draft
from game.scenes.editor.model.session import EditorSession
from game.scenes.editor.model.words import title_of
from game.store.drafts import Draft
from game.store.pack_drafts import PackDrafts
from game.ui.widget import Action

MOST_NAMED = 3  # packs


def deletion_question(session: EditorSession, draft: Draft) -> str:
    """It names the packs that would lose a level."""
    ctx = session.ctx
    lines = [ctx.say("editor.delete_draft.ask", title=title_of(ctx, draft.content))]
    if titles := [pack.title for pack in PackDrafts(ctx.store).holding(draft.key)]:
        named = ", ".join(titles[:MOST_NAMED] + ["..."] * (len(titles) > MOST_NAMED))
        key = "editor.delete_draft.in_packs" if titles[1:] else "editor.delete_draft.in_pack"
        lines.append(ctx.say(key, count=len(titles), titles=named))
    return "\n".join(lines)


def delete_draft(session: EditorSession, key: str, after_undo: Action) -> None:
    """If it is the open one, another is opened. If it is the last, that is a new blank."""
    ctx, drafts, packs = session.ctx, session.drafts, PackDrafts(session.ctx.store)
    was_open = session.draft if session.draft.stored.key == key else None
    holders, snapshot = packs.holding(key), drafts.delete(key)
    none_left = not drafts.all()
    if was_open:
        session.open(first_draft(ctx))
    successor = session.draft.stored
    if snapshot is None:
        return

    def undo() -> None:
        is_untouched = session.draft.stored == successor == drafts.get(successor.key)
        if was_open and none_left and is_untouched:
            drafts.delete(successor.key)
        drafts.restore([snapshot])
        packs.put_back(key, holders)
        if was_open and is_untouched:
            drafts.open(key)
            session.resume(was_open)  # with its history
        after_undo()

    message = ctx.say("editor.deleted", title=title_of(ctx, snapshot.document.content))
    ctx.toast(message, ctx.say("app.undo"), undo)
