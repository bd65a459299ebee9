"""The editing scene. It holds the parts together, and passes each event to one of them."""

from game.hosts.host import Blur, Event, Key, OpenedFile, Pointer, Shortcut, Wheel, Zoom
from game.look.look import NO_LOOK, Look
from game.physics.grid import Cell
from game.scenes.editor.controls.command import Command
from game.scenes.editor.controls.commands import commands_for
from game.scenes.editor.controls.keys import DRAW, LEAVE, Keys
from game.scenes.editor.controls.pointers import Pointers
from game.scenes.editor.dialogs import library
from game.scenes.editor.dialogs.piece_settings import PieceSettings, ask_for_words
from game.scenes.editor.dialogs.prompts import Prompts
from game.scenes.editor.model.brushes import brushes_of
from game.scenes.editor.model.properties import options_at
from game.scenes.editor.model.session import EditorSession
from game.scenes.editor.model.tools import TOOLS
from game.scenes.editor.model.words import piece_name, say_or, title_of
from game.scenes.editor.view.areas import GridArea
from game.scenes.editor.view.grid_view import GridView
from game.scenes.editor.view.markings import draw_findings, draw_note, draw_tool, note_box
from game.scenes.editor.view.toolbar import Toolbar
from game.store.drafts import Draft
from game.ui import style
from game.ui.context import Context
from game.ui.focus import DIRECTIONS
from game.ui.geometry import middle
from game.ui.scene import Scene
from game.ui.widget import Widget
from game.view.draw import Box, DrawList, Layer

BACK_TO_GRID = (*TOOLS, "paste")  # commands that are of no use until the grid has the keys
EXPLAINED = (*BACK_TO_GRID, "arc", "copy")  # those whose tip shows for a moment when they are used
TO_BUTTONS = ("Tab", "Pad3")
FOCUS_STOPS = ("menu", "pieces")  # the buttons that those keys go to, and then back to the grid
PRESS_BUTTON = ("Enter", "NumpadEnter", *DRAW)
TIP_SECONDS = 2.2


class EditorScene(Scene):
    name = address = "editor"
    shows_under = True

    def __init__(self, ctx: Context, stored: Draft, look: Look = NO_LOOK) -> None:
        super().__init__(ctx)
        self.session = session = EditorSession(ctx, stored, self._ask_about, look)
        self.commands = commands_for(session, self._take_piece)
        self._toolbar = Toolbar(session, self.commands, self._obey)
        self._keys = Keys(session, [*self.commands.values()], self._obey)
        self._pointers = Pointers(session.tools, session.viewport)
        self._view = GridView(session)
        self._prompts = Prompts(session)
        self._focus_stop = 0  # how many of the stops the focus has been to
        self._flashed: object = None  # the key of the button whose tip was not asked for
        self._flash_left = 0.0
        self._welcoming = True  # until the first press
        self._was_away = False
        self.page.has_keys = False

    # What it shows

    def look(self) -> Look:
        return self.session.look.of(self.session.draft.stored.key)

    def build(self) -> Widget:
        grid = GridArea(self.session, self._draw_over, self._pointers.hear)
        return self._toolbar.around(self._prompts.above(grid))

    def watch(self) -> object:
        return self._toolbar.state(), self._prompts.words()

    def draw_world(self) -> Layer:
        self.session.follow_changes()
        return self._view.layer()

    def keep_clear(self) -> list[Box]:
        session = self.session
        boxes = [session.viewport.on_screen(Box(*session.tools.cursor, 1, 1))]
        if not session.draft.stored.saved:
            boxes.append(note_box(*self._unsaved_warning(session.viewport.window)))
        return boxes

    def introduction(self) -> str:
        said = title_of(self.ctx, self.session.content), self.session.spoken_cursor()
        return ". ".join(filter(None, (*said, self._prompts.words(), self._welcome())))

    def report(self) -> dict[str, object]:
        if not self.on_top:
            return {}
        tools, viewport, display = self.session.tools, self.session.viewport, self.ctx.display
        to_css = display.scale / display.screen.ratio
        return {
            "level": tools.content.title,
            "tool": tools.tool,
            "piece": brushes_of(self.ctx.registry)[tools.piece].name,
            "cursor": tools.cursor,
            "grid": [side * to_css for side in viewport.on_screen(tools.content.area)],
            "zoom": viewport.zoom,
            "cell": viewport.zoom * to_css,
            "prompt": self._prompts.words(),
            "tip": self._tip()[0].partition("\n")[0],
        }

    def _draw_over(self, picture: DrawList, window: Box) -> None:
        draw_findings(picture, self.session)
        draw_tool(picture, self.session)
        room = window.inset(1)
        if not self.session.draft.stored.saved:
            below = draw_note(picture, *self._unsaved_warning(window), style.BAD)
            room = room._replace(y=below, height=room.bottom - below)
        tip, near = self._tip()
        if tip and self.on_top:
            draw_note(picture, tip, room, near)

    def _unsaved_warning(self, window: Box) -> tuple[str, Box, tuple[int, int]]:
        """The warning's text, the box that it must fit in, and the point to put it near."""
        return self.ctx.say("editor.unsaved"), window.inset(1), (middle(window)[0], 0)

    def _tip(self) -> tuple[str, tuple[int, int]]:
        """A tip that shows unasked goes at the top, where it hides the least."""
        lit, sky = self.page.lit, (middle(self.session.viewport.window)[0], 0)
        if lit and (tip := self._toolbar.tip(lit.key)):
            return tip, sky if self.ctx.device == "touch" else middle(lit.box)
        if self.session.tools.pairing:
            return self.ctx.say("editor.pairing"), sky
        if self.ctx.current_toast:
            return "", sky
        return self._toolbar.tip(self._flashed) or self._welcome(), sky

    def _welcome(self) -> str:
        ctx = self.ctx
        way = "thumb" if ctx.device == "touch" and ctx.display.upright else ctx.device
        return ctx.say(f"editor.welcome_{way}") if self._welcoming else ""

    # What happens to it

    def show(self) -> None:
        self.session.look.forget()
        self.ctx.host.audio.play_music(None)
        self.session.catch_up()
        self._prompts.catch_up()
        super().show()

    def hide(self) -> None:
        self._let_go()
        self._flashed = None

    def update(self, seconds: float) -> None:
        self._pointers.update(seconds)
        self._prompts.follow_drawing()
        self._flash_left -= seconds
        if self._flash_left <= 0:
            self._flashed = None

    def handle(self, event: Event) -> bool:
        pressed = (isinstance(event, Key) and event.down) or (
            isinstance(event, Pointer) and event.phase == "down"
        )
        self._welcoming &= not pressed
        if (pressed or self._was_away) and not self.session.tools.gesture:
            self._was_away = False
            self.session.catch_up()
        match event:
            case Key():
                return self._hear_key(event)
            case Shortcut():
                self._keys.hear_letter(event)
            case Pointer():
                if pressed:
                    self.page.has_keys, self._flashed = False, None
                return self.page.point(event)
            case Wheel() if not self.page.wheel(event):
                self._pointers.scroll(event, self.ctx.display.scale)
            case Zoom():
                self._pointers.magnify(event.factor)
            case Blur():
                self._let_go()
                self._was_away = True
        return False

    def act(self, action: str) -> None:
        if self.page.has_keys:
            self.page.act(action)
        elif action in DIRECTIONS:
            self._keys.step(action)

    def take_file(self, file: OpenedFile) -> bool:
        library.open_file(self.session, file.content)
        return True

    def _hear_key(self, key: Key) -> bool:
        on_buttons = key.down and self.page.has_keys
        if key.down and key.code in TO_BUTTONS:
            self._go_to_stop(self._focus_stop + 1 if on_buttons else 0)
        elif on_buttons and key.code in LEAVE:
            self._go_to_stop(len(FOCUS_STOPS))
        else:
            return not (on_buttons and key.code in PRESS_BUTTON) and self._keys.hear(key)
        return True

    def _go_to_stop(self, stop: int) -> None:
        self._focus_stop, self.page.has_keys = stop, stop < len(FOCUS_STOPS)
        if self.page.has_keys:
            self.page.focus_on(FOCUS_STOPS[stop])
        else:
            self.session.move_cursor(self.session.tools.cursor)

    def _obey(self, command: Command) -> None:
        self._pointers.let_go()
        self.session.tools.interrupt()
        if not command.ready():
            self.ctx.host.audio.play_sound("deny")
            return
        if command.name in BACK_TO_GRID:
            self.page.has_keys = False
        if command.name in EXPLAINED:
            self._flash(command.name)
        if name := say_or(self.ctx, f"editor.{command.name}", ""):  # a piece announces itself
            self.ctx.announce(name)
        command.run()

    def _take_piece(self, code: int) -> None:
        self.session.tools.take_piece(code)
        self.page.has_keys = False
        self.page.refresh()
        if button := self.page.find(code):
            self.page.reveal(button)
        self._flash(code)
        self.ctx.announce(piece_name(self.ctx, code))

    def _ask_about(self, cell: Cell) -> None:
        options = options_at(self.session.content, cell)
        if self.session.tools.tool == "adjust" or "who" in options:  # a character needs choosing
            self.ctx.push(PieceSettings(self.session, cell))
        elif "text" in options:  # a sign needs its words
            ask_for_words(self.session, cell, "text")

    def _flash(self, key: object) -> None:
        self._flashed, self._flash_left = key, TIP_SECONDS

    def _let_go(self) -> None:
        self._keys.let_go()
        self._pointers.let_go()
        self.session.tools.interrupt()
        self.session.tools.cancel()
