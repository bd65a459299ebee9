"""The editor's kind of dialog."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from game.hosts.host import Event, Pointer
from game.ui.dialogs import Dialog
from game.ui.items import Item

if TYPE_CHECKING:
    from game.scenes.editor.editor import Editor


class Panel(Dialog):
    """A press outside closes it."""

    def __init__(
        self,
        editor: Editor,
        heading: str | Callable[[], str],
        items: Sequence[Item],
        message: str = "",
        **shape: int,
    ) -> None:
        super().__init__(editor.app, heading, items, message, **shape)
        self.editor = editor

    def handle(self, event: Event) -> bool:
        if (
            isinstance(event, Pointer)
            and event.phase == "down"
            and not self.box.holds(event.x, event.y)
        ):
            self.act("back")
            return True
        return super().handle(event)


def return_to(editor: Editor) -> None:
    """Close whatever is open over the editor."""
    while editor.app.scene is not editor:
        editor.app.pop()


def then_return(editor: Editor, action: Callable[[], object]) -> Callable[[], None]:
    """An action for a button that first goes back to the grid."""

    def return_and_act() -> None:
        return_to(editor)
        action()

    return return_and_act
