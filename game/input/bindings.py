"""Which keys and gamepad buttons do what."""

Bindings = dict[str, list[str]]

DEFAULT_KEYS: Bindings = {
    "left": ["ArrowLeft", "KeyA"],
    "right": ["ArrowRight", "KeyD"],
    "up": ["ArrowUp", "KeyW"],
    "down": ["ArrowDown", "KeyS"],
    "jump": ["Space", "KeyZ", "KeyK"],
    "run": ["ShiftLeft", "ShiftRight", "KeyX", "KeyJ"],
    "restart": ["KeyR"],
}
DEFAULT_PAD: Bindings = {
    "left": ["Pad14", "JoyLeft"],
    "right": ["Pad15", "JoyRight"],
    "up": ["Pad12", "JoyUp"],
    "down": ["Pad13", "JoyDown"],
    "jump": ["Pad0", "Pad1"],
    "run": ["Pad2", "Pad3", "Pad5", "Pad7"],
    "restart": ["Pad8"],
}

# Menus answer to these whatever the bindings say, so no remapping can lock anyone out.
MENU_CODES = {
    "ArrowLeft": "left", "ArrowRight": "right", "ArrowUp": "up", "ArrowDown": "down",
    "Enter": "confirm", "NumpadEnter": "confirm", "Escape": "pause", "Tab": "next",
    "Pad14": "left", "Pad15": "right", "Pad12": "up", "Pad13": "down",
    "JoyLeft": "left", "JoyRight": "right", "JoyUp": "up", "JoyDown": "down",
    "Pad0": "confirm", "Pad1": "back", "Pad9": "pause",
}  # fmt: skip
RESERVED = ("Escape", "Pad9")  # they pause
PAUSE_KEY = "KeyP"  # unless it is bound. In fullscreen, a browser keeps Esc for itself

_PAD_NAMES = "A B X Y LB RB LT RT Select Start L3 R3 ↑ ↓ ← → Home".split()  # noqa: SIM905
_ARROWS = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓"}
# With letters, digits and the number pad, these are the keys that can be bound.
_KEY_NAMES = {
    "Space": "Space", "Enter": "Enter", "Backspace": "Backspace",
    "ShiftLeft": "Shift", "ShiftRight": "Right Shift",
    "Insert": "Insert", "Delete": "Delete", "Home": "Home", "End": "End",
    "PageUp": "Page Up", "PageDown": "Page Down",
    "Backquote": "`", "Minus": "-", "Equal": "=", "BracketLeft": "[", "BracketRight": "]",
    "Backslash": "\\", "Semicolon": ";", "Quote": "'", "Comma": ",", "Period": ".", "Slash": "/",
    "IntlBackslash": "<", "IntlRo": "Ro", "IntlYen": "Yen",
    "NumpadAdd": "Num +", "NumpadSubtract": "Num -", "NumpadMultiply": "Num *",
    "NumpadDivide": "Num /", "NumpadDecimal": "Num .",
} | {f"Arrow{way}": arrow for way, arrow in _ARROWS.items()}  # fmt: skip
_NAMES = {
    **_KEY_NAMES,
    **{f"Pad{number}": name for number, name in enumerate(_PAD_NAMES)},
    **{f"Joy{way}": arrow for way, arrow in _ARROWS.items()},
    "ControlLeft": "Ctrl", "ControlRight": "Right Ctrl", "AltLeft": "Alt", "AltRight": "Right Alt",
    "MetaLeft": "Meta", "MetaRight": "Right Meta", "CapsLock": "Caps Lock", "Escape": "Esc",
}  # fmt: skip
# What the start of any other code is shown as.
_PREFIXES = {"Key": "", "Digit": "", "Numpad": "Num ", "JoyAxis": "Axis ", "Joy": "#", "Pad": "#"}


def is_pad(code: str) -> bool:
    return code.startswith(("Pad", "Joy"))


def can_bind(code: str) -> bool:
    """False for what pauses, and for keys that belong to the browser or the system.

    F5 would reload the page, and Ctrl, held with W, would close it.
    """
    return code not in RESERVED and (code in _KEY_NAMES or code.startswith(tuple(_PREFIXES)))


def code_name(code: str) -> str:
    """What is printed on a gamepad's button, or on a key of a US keyboard."""
    if code in _NAMES:
        return _NAMES[code]
    for prefix, shown in _PREFIXES.items():
        if code.startswith(prefix):
            return shown + code.removeprefix(prefix)
    return code


def rebound(bindings: Bindings, control: str, code: str) -> tuple[Bindings, str | None]:
    """Give a control one code, and name the control that it was taken from, if any.

    A control that would be left with nothing gets this one's old code in exchange.
    """
    changed = bindings | {control: [code]}
    for other, codes in bindings.items():
        if other != control and code in codes:
            changed[other] = [kept for kept in codes if kept != code] or bindings[control][:1]
            return changed, other
    return changed, None


def checked(bindings: Bindings) -> Bindings:
    if bindings.keys() != DEFAULT_KEYS.keys() or not all(
        isinstance(codes, list) and codes and all(isinstance(code, str) for code in codes)
        for codes in bindings.values()
    ):
        raise ValueError(bindings)
    return bindings
