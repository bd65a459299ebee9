"""The draft that is being edited, with its history. Every change is saved at once."""

from collections.abc import Callable

from game.levels.files.limits import MAX_HINTS
from game.levels.files.property_checks import MAX_PROPERTIES, MAX_SIGNS
from game.scenes.editor.model.content import EditableLevel
from game.scenes.editor.model.history import History
from game.scenes.editor.model.words import title_of
from game.store.drafts import Draft, Drafts
from game.strings import InputError
from game.ui.context import Context


class OpenDraft:
    def __init__(self, ctx: Context, stored: Draft) -> None:
        self._ctx, self._drafts = ctx, Drafts(ctx.store)
        self.stored = stored  # as this tab last saw it in storage
        self.history = History(EditableLevel(*stored.content))
        self._latest: object = None  # the last change's step and result

    @property
    def content(self) -> EditableLevel:
        return self.history.content

    def change(self, content: EditableLevel, step: object = None) -> None:
        """Changes in a row with the same `step`, as from a slider, are undone together."""
        if content == self.content:
            return
        if excess := _excess(content):
            self._ctx.toast(self._ctx.explain(excess))
            return
        same_step = step is not None and self._latest == (step, self.content)
        (self.history.amend if same_step else self.history.record)(content)
        self._save()
        self._latest = step, self.content

    def undo(self) -> None:
        self._step(self.history.undo)

    def redo(self) -> None:
        self._step(self.history.redo)

    def catch_up(self) -> bool:
        """Take on what another tab, or the list of drafts, has saved.

        It is a step to undo, unless the draft was only renamed.
        """
        self.stored = self._drafts.get(self.stored.key) or self.stored
        if self.stored.content == self.content:
            return False
        if self.stored.content._replace(title=self.content.title) == self.content:
            self.history.rename(self.stored.content.title)
        else:
            self.history.record(EditableLevel(*self.stored.content))
        return True

    def _step(self, move: Callable[[], None]) -> None:
        ctx, title = self._ctx, self.content.title
        move()
        if self.content.title != title:  # which the grid does not show
            ctx.toast(ctx.say("editor.retitled", title=title_of(ctx, self.content)))
        self._save()

    def _save(self) -> None:
        ctx = self._ctx
        self.stored, copy = self._drafts.save(self.stored, self.content)
        if self.stored.content != self.content:  # the store has saved it under another title
            self.history.content = EditableLevel(*self.stored.content)
        if copy:
            ctx.toast(ctx.say("editor.forked", title=title_of(ctx, copy.content)))


def _excess(content: EditableLevel) -> InputError | None:
    """A draft past one of these limits would make a file that cannot be opened."""
    counts = (
        ("level.many_hints", len(content.hints), MAX_HINTS),
        ("level.many_properties", len(content.properties), MAX_PROPERTIES),
        ("level.many_signs", sum(it.name == "text" for it in content.properties), MAX_SIGNS),
    )
    return next((InputError(key, limit=most) for key, count, most in counts if count > most), None)
