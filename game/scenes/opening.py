"""The ways in: addresses, pasted links, level files, and the parts of the game that load late."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.hosts.host import Address, LevelFile
from game.scenes.play.campaign import play_campaign
from game.scenes.play.mode import GameMode
from game.scenes.play.play import Play
from game.sim.level import Level
from game.sim.run import Run
from game.strings import InputError
from game.ui.dialogs import AskText, Dialog, closing, tell
from game.ui.items import Button

if TYPE_CHECKING:
    from game.app import App


def open_event(app: App, event: Address | LevelFile) -> None:
    if isinstance(event, Address):
        if event.fragment:
            open_address(app, event.fragment)
    elif event.watched or not any(scene.take_file(event.content) for scene in app.scenes):
        _play_file(app, event.content)


class _BadFile(Dialog):
    """Says why a file cannot be played. One that is only unfinished can go to the editor."""

    def __init__(self, app: App, error: InputError, draft: Level | None) -> None:
        items = [Button("app.ok", app.pop)]
        if draft:
            items.append(Button("pause.edit", closing(app, lambda: open_editor(app, draft))))
        message = error.told_in(app.settings.language)
        super().__init__(app, "open.bad_file", items, message, width=300, across=len(items))


def _play_file(app: App, content: bytes) -> None:
    from game.levels.file import read_level

    try:
        level = read_level(content)
    except InputError as error:
        # A file that is mended and dropped again should not uncover its old mistakes.
        show = app.swap if isinstance(app.scene, _BadFile) else app.push
        show(_BadFile(app, error, _as_draft(content)))
    else:
        app.go(Play(GameMode(app, level)))


def _as_draft(content: bytes) -> Level | None:
    from game.levels.file import read_level
    from game.levels.limits import check_draft

    try:
        return read_level(content, check_draft)
    except InputError:
        return None


def ask_for_link(app: App) -> None:
    def open_pasted(pasted: str) -> None:
        if pasted.strip():
            open_address(app, pasted)

    app.push(AskText(app, "title.open", app.say("open.paste"), "", open_pasted))


def open_address(app: App, address: str) -> None:
    from game.levels.link import Place, parse_address

    try:
        found = parse_address(address)
        rival = None if isinstance(found, Place) else found.run
        if not isinstance(found, Place) and found.source:
            found = parse_address(found.source)
    except InputError as error:
        tell(app, "open.bad_link", error.told_in(app.settings.language))
        return
    if isinstance(found, Place):
        open_place(app, found.kind, found.value, rival)
    elif found.level:
        app.go(Play(GameMode(app, found.level, rival)))


def open_place(app: App, kind: str, value: str = "", rival: Run | None = None) -> None:
    def generate() -> None:
        from game.scenes.play.generated import play_daily, play_endless

        if kind == "daily":
            play_daily(app, value, rival)
        else:
            play_endless(app, int(value) if value else None)

    if kind == "play":
        play_campaign(app, value, rival)
    else:
        app.with_extras(generate)


def open_editor(app: App, level: Level | None = None) -> None:
    """With a level, it becomes a new draft."""

    def enter() -> None:
        from game.scenes.editor import enter_editor

        enter_editor(app, level)

    app.with_extras(enter)


def open_lab(app: App) -> None:
    def enter() -> None:
        from game.scenes.lab import enter_lab

        enter_lab(app)

    app.with_extras(enter)
