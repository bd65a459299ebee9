"""Controls with no game round them."""

from types import SimpleNamespace

from game.input.bindings import DEFAULT_KEYS, DEFAULT_PAD
from game.input.controls import Controls


def controls_with(**chosen):
    usual = {"language": "en", "keys": DEFAULT_KEYS, "pad": DEFAULT_PAD, "always_run": False}
    usual |= {"touch_size": 100, "touch_mirror": False, "one_button": True}
    return Controls(SimpleNamespace(**usual | chosen), "keys")


def held(controls):
    """The buttons once any taps have been used up."""
    controls.buttons()
    return controls.buttons()
