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
    "left": ["Pad14"],
    "right": ["Pad15"],
    "up": ["Pad12"],
    "down": ["Pad13"],
    "jump": ["Pad0", "Pad1"],
    "run": ["Pad2", "Pad3", "Pad5", "Pad7"],
    "restart": ["Pad8"],
}

# Menus answer to these whatever the bindings say, so no remapping can lock anyone out.
MENU_CODES = {
    "ArrowLeft": "left", "ArrowRight": "right", "ArrowUp": "up", "ArrowDown": "down",
    "Enter": "confirm", "NumpadEnter": "confirm", "Escape": "pause", "Tab": "next",
    "Pad14": "left", "Pad15": "right", "Pad12": "up", "Pad13": "down",
    "Pad0": "confirm", "Pad1": "back", "Pad9": "pause",
}  # fmt: skip
RESERVED = ("Escape", "Pad9")  # they pause

_PAD_NAMES = "A B X Y LB RB LT RT Select Start L3 R3 ↑ ↓ ← → Home".split()  # noqa: SIM905
_KEY_NAMES = {
    "ArrowLeft": "←", "ArrowRight": "→", "ArrowUp": "↑", "ArrowDown": "↓",
    "ShiftLeft": "Shift", "ShiftRight": "Right Shift",
    "ControlLeft": "Ctrl", "AltLeft": "Alt", "Escape": "Esc",
} | {f"Pad{number}": name for number, name in enumerate(_PAD_NAMES)}  # fmt: skip


def is_pad(code: str) -> bool:
    return code.startswith("Pad")


def code_name(code: str) -> str:
    return _KEY_NAMES.get(code) or code.removeprefix("Key").removeprefix("Digit")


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
