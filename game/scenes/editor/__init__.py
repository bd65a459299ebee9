"""The level editor. docs/editor.md describes it, and says which file does what."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.scenes.editor.drafts import Draft, stored_drafts
from game.scenes.editor.editor import Editor
from game.scenes.editor.library import blank_plan
from game.scenes.editor.plan import Plan
from game.sim.level import Level

if TYPE_CHECKING:
    from game.app import App


def enter_editor(app: App, level: Level | None) -> None:
    """A level becomes a new draft. Without one, the last draft is resumed."""
    if level:
        draft = Draft(app, Plan.of(level))
    elif stored := stored_drafts(app):
        draft = Draft(app, stored[0].plan, stored[0].key)
    else:
        draft = Draft(app, blank_plan(app))
    app.go(Editor(app, draft))
