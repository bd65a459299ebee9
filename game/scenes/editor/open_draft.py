"""The draft that is being edited, with its history. Every change is saved at once."""

from game.scenes.editor.content import EditableLevel
from game.scenes.editor.history import History
from game.scenes.editor.words import title_of
from game.store.drafts import Draft, Drafts
from game.ui.context import Context


class OpenDraft:
    def __init__(self, ctx: Context, stored: Draft) -> None:
        self._ctx, self._drafts = ctx, Drafts(ctx.store)
        self.stored = stored  # as this tab last saw it in storage
        self.history = History(EditableLevel(*stored.content))

    @property
    def content(self) -> EditableLevel:
        return self.history.content

    def change(self, content: EditableLevel) -> None:
        if content != self.content:
            self.history.record(content)
            self._save()

    def undo(self) -> None:
        self.history.undo()
        self._save()

    def redo(self) -> None:
        self.history.redo()
        self._save()

    def catch_up(self) -> bool:
        """Take on what another tab, or the list of drafts, has saved. It is a step to undo."""
        self.stored = self._drafts.get(self.stored.key) or self.stored
        if self.stored.content == self.content:
            return False
        self.history.record(EditableLevel(*self.stored.content))
        return True

    def _save(self) -> None:
        ctx = self._ctx
        self.stored, copy = self._drafts.save(self.stored, self.content)
        if self.stored.content != self.content:  # it has gone on under another title
            self.history.content = EditableLevel(*self.stored.content)
        if copy:
            ctx.toast(ctx.say("editor.forked", title=title_of(ctx, copy.content)))
