"""What a key event leaves unsaid: whether it is typed into a text box, and which key it is."""

import sys
from typing import Any
from weakref import WeakMethod

import pyglet
from arcade import key

_FUNCTION_KEYS, _KEYPAD = range(0xFF00, 0x10000), range(key.NUM_SPACE, key.NUM_EQUAL + 1)


def is_typing() -> bool:
    """Whether a text box that listens to a window has the caret. Boxes pass their keys on."""
    # pyglet has no public list of a window's handlers.
    handlers = (
        frame.get("on_text") for window in pyglet.app.windows for frame in window._event_stack
    )
    methods = (each() if isinstance(each, WeakMethod) else each for each in handlers)
    return any(_has_caret(getattr(method, "__self__", None)) for method in methods)


def _has_caret(listener: Any) -> bool:
    gui = sys.modules.get("arcade.gui")  # Importing it would crash with no display.
    if gui and isinstance(listener, gui.UIManager):
        widgets = listener.walk_widgets(layer=None)
        return any(isinstance(each, gui.UIInputText) and each.active for each in widgets)
    return isinstance(listener, pyglet.gui.TextEntry) and listener.focus


def has_two_names(symbol: int) -> bool:
    """Whether X11, which names a key by what it types, may name this one otherwise with Shift."""
    steady = key.A <= symbol <= key.Z or symbol == key.SPACE or symbol in _FUNCTION_KEYS
    return symbol in _KEYPAD or not steady
