"""Turns pygame's keyboard, mouse and touch events into the game's."""

from string import ascii_uppercase, digits

import pygame

from game.hosts.host import MOUSE, Pointer, Shortcut

FUNCTION_KEYS = 15
NOT_A_CHARACTER = 1 << 30  # SDL sets this bit in the number of such a key
APPLICATION_SCANCODE = 101  # the menu key of a PC keyboard, for which pygame has no name

# SDL's name for a key's place -> the web's.
_PLACES = {
    **{letter: f"Key{letter}" for letter in ascii_uppercase},
    **{digit: f"Digit{digit}" for digit in digits},
    **{f"KP_{digit}": f"Numpad{digit}" for digit in digits},
    **{f"F{number}": f"F{number}" for number in range(1, FUNCTION_KEYS + 1)},
    **{way.upper(): f"Arrow{way}" for way in ("Left", "Right", "Up", "Down")},
    **{
        side[0] + sdl: web + side
        for side in ("Left", "Right")
        for sdl, web in (("SHIFT", "Shift"), ("CTRL", "Control"), ("ALT", "Alt"), ("GUI", "Meta"))
    },
    **{
        name.upper(): name
        for name in (
            *("Space", "Escape", "Tab", "Backspace", "Delete", "Insert", "Home", "End"),
            *("PageUp", "PageDown", "Minus", "Comma", "Period", "Slash", "Backslash"),
            *("Semicolon", "CapsLock", "NumLock", "ScrollLock", "PrintScreen", "Pause"),
        )
    },
    "RETURN": "Enter",
    "EQUALS": "Equal",
    "APOSTROPHE": "Quote",
    "GRAVE": "Backquote",
    "LEFTBRACKET": "BracketLeft",
    "RIGHTBRACKET": "BracketRight",
    "NONUSHASH": "Backslash",
    "NONUSBACKSLASH": "IntlBackslash",
    "INTERNATIONAL1": "IntlRo",
    "INTERNATIONAL3": "IntlYen",
    "KP_ENTER": "NumpadEnter",
    "KP_PLUS": "NumpadAdd",
    "KP_MINUS": "NumpadSubtract",
    "KP_MULTIPLY": "NumpadMultiply",
    "KP_DIVIDE": "NumpadDivide",
    "KP_PERIOD": "NumpadDecimal",
    "KP_EQUALS": "NumpadEqual",
}
KEY_CODES: dict[int, str] = {getattr(pygame, f"KSCAN_{sdl}"): web for sdl, web in _PLACES.items()}
KEY_CODES[APPLICATION_SCANCODE] = "ContextMenu"

_MOUSE_PHASES = {
    pygame.MOUSEBUTTONDOWN: "down",
    pygame.MOUSEMOTION: "move",
    pygame.MOUSEBUTTONUP: "up",
}
_FINGER_PHASES = {pygame.FINGERDOWN: "down", pygame.FINGERMOTION: "move", pygame.FINGERUP: "up"}
_BUTTONS = {pygame.BUTTON_LEFT: 0, pygame.BUTTON_MIDDLE: 1, pygame.BUTTON_RIGHT: 2}


def is_command(modifiers: int) -> bool:
    """Ctrl, or Cmd on a Mac. AltGr arrives as Ctrl with Alt, and types a letter."""
    return bool(modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not (
        modifiers & pygame.KMOD_ALT
    )


def letter(press: pygame.Event) -> str:
    """The character on the key, or "" if it has none."""
    character = "" if press.key & NOT_A_CHARACTER else chr(press.key)
    return character.strip().lower() if character.isprintable() else ""


def shortcut(press: pygame.Event, repeat: bool) -> Shortcut | None:
    code, character = KEY_CODES[press.scancode], letter(press)
    is_latin = bool(character) and character.isascii()
    if code.startswith("Digit") or (code.startswith("Key") and not is_latin):
        character = code[-1].lower()
    if not character:
        return None
    return Shortcut(character, is_command(press.mod), bool(press.mod & pygame.KMOD_SHIFT), repeat)


def pointer(event: pygame.Event, window: tuple[int, int]) -> Pointer | None:
    """What the mouse or a finger did, in window pixels. None for any other event."""
    if event.type in _FINGER_PHASES:
        width, height = window
        x, y = int(event.x * width), int(event.y * height)
        return Pointer(_FINGER_PHASES[event.type], abs(event.finger_id), x, y)
    # SDL repeats the first finger as a mouse, and the wheel as further buttons.
    if event.type not in _MOUSE_PHASES or event.touch:
        return None
    if event.type == pygame.MOUSEMOTION and not any(event.rel):
        return None  # the window opened under a still mouse, which must not choose from a menu
    button = 0 if event.type == pygame.MOUSEMOTION else _BUTTONS.get(event.button)
    if button is None:
        return None
    x, y = event.pos
    return Pointer(_MOUSE_PHASES[event.type], MOUSE, x, y, button)
