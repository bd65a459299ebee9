"""Where drafts come from and go to: the list of them, new ones, and level files."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial
from itertools import count
from typing import TYPE_CHECKING

from game.levels.campaign import LEVELS_IN_A_WORLD, NAMES, campaign_level
from game.levels.file import read_level
from game.levels.generator import Settings, daily_settings, endless_settings, generating
from game.levels.limits import MAX_TITLE, check_draft, check_level, clean_title
from game.scenes.editor.drafts import Draft, Stored, delete_draft, stored_drafts
from game.scenes.editor.panel import Panel, return_to
from game.scenes.editor.plan import Plan
from game.scenes.play.sharing import save_level
from game.sim.level import Level
from game.strings import InputError
from game.ui.dialogs import AskText, Waiting, confirm, tell
from game.ui.items import Button, Item
from game.ui.job import Job
from game.ui.menu import ROW, Menu, grid

if TYPE_CHECKING:
    from game.app import App
    from game.scenes.editor.editor import Editor

BLANK_WIDTH = 48
# The start and the flag are both on the first screen.
BLANK = ("",) * 11 + ("..P..................F", "#" * BLANK_WIDTH, "#" * BLANK_WIDTH)
PAGE = 7
_UNFINISHED = {"level.no_player": "editor.no_start", "level.no_flag": "editor.no_flag"}


def name_of(app: App, plan: Plan) -> str:
    return plan.title or app.say("play.untitled")


def size_of(plan: Plan) -> str:
    return f"{plan.width}×{plan.height}"


def finished_level(editor: Editor, heading: str) -> Level | None:
    """The draft as a level that can be played. If it is not one yet, the maker is told why."""
    app = editor.app
    try:
        return check_level(editor.bench.plan.level())
    except InputError as error:
        reason = InputError(_UNFINISHED[error.key]) if error.key in _UNFINISHED else error
        tell(app, heading, reason.told_in(app.settings.language))
        return None


def ask_title(app: App, plan: Plan, then: Callable[[Plan], object]) -> None:
    def take(typed: str) -> None:
        title = clean_title(typed)
        if len(title) > MAX_TITLE:
            app.push(
                AskText(
                    app, "editor.title", app.say("level.long_title", limit=MAX_TITLE), title, take
                )
            )
        else:
            then(plan._replace(title=title))

    app.push(AskText(app, "editor.title", "", plan.title, take))


# New drafts


def blank_plan(app: App) -> Plan:
    rows = tuple(row.ljust(BLANK_WIDTH, ".") for row in BLANK)
    return Plan.of(Level(rows, _unused_title(app, app.say("editor.first_title"))))


def _unused_title(app: App, title: str) -> str:
    taken = {stored.plan.title for stored in stored_drafts(app)}
    suffixes = (f" {number}" for number in count(2))
    numbered = (title[: MAX_TITLE - len(suffix)].rstrip() + suffix for suffix in suffixes)
    return next(each for each in numbered if each not in taken) if title in taken else title


def _open(editor: Editor, plan: Plan, key: str = "") -> None:
    app = editor.app
    return_to(editor)
    editor.open(Draft(app, plan, key))
    app.toast(app.say("editor.opened" if key else "editor.begun", title=name_of(app, plan)))


def open_new(editor: Editor) -> None:
    app = editor.app
    items = [
        Button("editor.new.blank", lambda: _open(editor, blank_plan(app))),
        Button("editor.new.campaign", lambda: _choose_campaign_level(editor)),
        Button("editor.new.generated", lambda: _generate(editor, endless_settings(_seed(), 1))),
        Button("editor.new.link", lambda: _ask_for_link(editor)),
        Button("app.back", app.pop),
    ]
    app.push(Panel(editor, "editor.new", items, app.say("editor.new.about")))


def _seed() -> int:
    return time.time_ns() // 1_000_000


def _open_campaign_level(editor: Editor, name: str) -> None:
    _open(editor, Plan.of(campaign_level(name))._replace(title=editor.app.say(f"campaign.{name}")))


def _choose_campaign_level(editor: Editor) -> None:
    items = [
        Button(partial(str, name), partial(_open_campaign_level, editor, name)) for name in NAMES
    ]
    items.append(Button("app.back", editor.app.pop))
    editor.app.push(Panel(editor, "editor.new.campaign", items, across=LEVELS_IN_A_WORLD))


def _generate(editor: Editor, settings: Settings) -> None:
    app, job = editor.app, Job(generating(*settings))
    app.push(Waiting(app, "play.making", job, lambda made: _open(editor, Plan.of(made.level))))


def _ask_for_link(editor: Editor) -> None:
    app = editor.app
    app.push(
        AskText(app, "editor.new.link", app.say("open.paste"), "", partial(_open_link, editor))
    )


def _open_link(editor: Editor, address: str) -> None:
    from game.levels.link import Place, parse_address

    if not address.strip():
        return
    try:
        found = parse_address(address)
        if not isinstance(found, Place) and found.source:
            found = parse_address(found.source)
    except InputError as error:
        tell(editor.app, "open.bad_link", error.told_in(editor.app.settings.language))
        return
    if not isinstance(found, Place):
        if found.level:
            _open(editor, Plan.of(found.level))
    elif found.kind == "play":
        _open_campaign_level(editor, found.value)
    elif found.kind == "daily":
        _generate(editor, daily_settings(found.value or time.strftime("%Y-%m-%d", time.gmtime())))
    else:
        _generate(editor, endless_settings(int(found.value or _seed()), 1))


# Level files


def open_file(editor: Editor, content: bytes) -> None:
    try:
        level = read_level(content, check_draft)
    except InputError as error:
        tell(editor.app, "open.bad_file", error.told_in(editor.app.settings.language))
    else:
        _open(editor, Plan.of(level))


def pick_file(editor: Editor) -> None:
    if not editor.app.host.pick_file():
        editor.app.toast(editor.app.say("editor.drop_file"))


def save_file(editor: Editor) -> None:
    """Even an unfinished draft: where storage is blocked, a file is the only way to keep it."""
    save_level(editor.app, editor.bench.plan.level())


# The list of drafts


class Drafts(Panel):
    name = "drafts"

    def __init__(self, editor: Editor) -> None:
        back = Button("app.back", editor.app.pop)
        super().__init__(editor, "editor.drafts", [back], width=320, room=PAGE * ROW + 4)
        self._back, self._turner = back, Button("editor.page", self._turn_page)
        self._page = 0

    def show(self) -> None:
        self._list()
        super().show()

    def _list(self) -> None:
        """Afresh each time, since a dialog over this one, or another tab, may have changed it."""
        drafts, (x, y, width, height) = stored_drafts(self.app), self.body
        pages = max(1, -(-len(drafts) // PAGE))
        self._page %= pages
        rows = [self._row(stored) for stored in drafts[self._page * PAGE :][:PAGE]]
        ends = [
            Button("editor.new", partial(open_new, self.editor)),
            self._back,
        ]
        if pages > 1:
            self._turner.label = partial(
                self.app.say, "editor.page", page=self._page + 1, pages=pages
            )
            ends.insert(0, self._turner)
        foot = grid(ends, x, y + height, width, len(ends))
        self.menu = Menu(self.app, [*grid(rows, x, y, width), *foot])

    def _turn_page(self) -> None:
        self._page += 1
        self._list()
        self.menu.move_to(self._turner)

    def _row(self, stored: Stored) -> Item:
        is_open = stored.key == self.editor.bench.draft.key
        detail = size_of(stored.plan)
        if is_open:
            detail = f"{self.app.say('editor.current')} · {detail}"
        name = partial(name_of, self.app, stored.plan)
        return Button(name, partial(self._offer, stored, is_open), lambda: detail)

    def _offer(self, stored: Stored, is_open: bool) -> None:
        editor, app = self.editor, self.app
        _, key, plan = stored

        def open_it() -> None:
            if is_open:
                return_to(editor)
            else:
                _open(editor, plan, key)

        def back_to_list() -> None:
            editor.bench.draft.save()  # so that it is still the one to resume
            app.pop()

        def rename(renamed: Plan) -> None:
            (editor.change if is_open else Draft(app, plan, key).change)(renamed)
            back_to_list()

        def duplicate() -> None:
            Draft(app, plan._replace(title=_unused_title(app, name_of(app, plan))))
            self._page = 0
            back_to_list()

        def delete() -> None:
            delete_draft(app, key)
            if is_open:
                rest = stored_drafts(app)
                editor.open(
                    Draft(app, rest[0].plan, rest[0].key) if rest else Draft(app, blank_plan(app))
                )
            app.pop()

        question = app.say("editor.delete_draft.ask", title=name_of(app, plan))
        items = [
            Button("editor.open", open_it),
            Button("editor.rename", lambda: ask_title(app, plan, rename)),
            Button("editor.duplicate", duplicate),
            Button(
                "editor.delete",
                lambda: confirm(app, "editor.delete_draft", question, "editor.delete", delete),
            ),
            Button("app.back", app.pop),
        ]
        app.push(Panel(editor, partial(name_of, app, plan), items, width=200))
