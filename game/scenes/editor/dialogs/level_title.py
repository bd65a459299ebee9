"""Asking for the draft's title, from its settings and from its link."""

from game.scenes.editor.dialogs.fields import ask_for_line
from game.scenes.editor.model.session import EditorSession
from game.ui.widget import Action


def ask_for_title(session: EditorSession, then: Action = lambda: None) -> None:
    ctx = session.ctx

    def change(title: str) -> None:
        title = title or ctx.say("editor.untitled")
        title = session.drafts.unused_title(title, but=session.draft.stored.key)
        session.change(session.content._replace(title=title))
        then()

    ask_for_line(ctx, ctx.say("editor.title"), session.content.title, change)
