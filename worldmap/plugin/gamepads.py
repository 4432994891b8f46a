"""Every gamepad, plugged in at any time, as one stream of named inputs."""

from functools import cache
from typing import Any

import pyglet
from pyglet.event import EventDispatcher
from pyglet.math import Vec2

DEAD_ZONE = 0.2


class Gamepads(EventDispatcher):
    """Sends `on_pad_input(pad, name, amount)`, with an amount from 0 to 1, and `on_pad_lost(pad)`.

    Buttons and triggers have pyglet's names. Each stick and the d-pad give four inputs, such as
    "leftstick_up" and "dpad_left".

    Args:
        manager: A `pyglet.input.ControllerManager`, or None where there can be no gamepads.
    """

    event_types = ["on_pad_input", "on_pad_lost"]  # noqa: RUF012 (pyglet's own convention)

    def __init__(self, manager: Any) -> None:
        self._manager = manager
        if manager is not None:
            manager.push_handlers(self)
            for pad in manager.get_controllers():
                self.on_connect(pad)

    def on_connect(self, pad: Any) -> None:
        if not pad.device.is_open:  # The game may have opened it already.
            try:
                pad.open()
            except (OSError, pyglet.input.DeviceException):
                return  # Not ours to read, or already unplugged.
        pad.remove_handlers(self)
        pad.push_handlers(self)

    def on_disconnect(self, pad: Any) -> None:
        self.dispatch_event("on_pad_lost", pad)

    def on_button_press(self, pad: Any, button: str) -> None:
        self.dispatch_event("on_pad_input", pad, button, 1.0)

    def on_button_release(self, pad: Any, button: str) -> None:
        self.dispatch_event("on_pad_input", pad, button, 0.0)

    def on_trigger_motion(self, pad: Any, trigger: str, value: float) -> None:
        self.dispatch_event("on_pad_input", pad, trigger, _live(value))

    def on_dpad_motion(self, pad: Any, vector: Vec2) -> None:
        self._lean(pad, "dpad", vector.x, vector.y)

    def on_stick_motion(self, pad: Any, stick: str, vector: Vec2) -> None:
        length = vector.length()
        scale = _live(length) / length if length else 0.0
        self._lean(pad, stick, vector.x * scale, vector.y * scale)

    # pyglet 3, under Arcade 4, has an event for each stick and trigger.
    def on_leftstick_motion(self, pad: Any, vector: Vec2) -> None:
        self.on_stick_motion(pad, "leftstick", vector)

    def on_rightstick_motion(self, pad: Any, vector: Vec2) -> None:
        self.on_stick_motion(pad, "rightstick", vector)

    def on_lefttrigger_motion(self, pad: Any, value: float) -> None:
        self.on_trigger_motion(pad, "lefttrigger", value)

    def on_righttrigger_motion(self, pad: Any, value: float) -> None:
        self.on_trigger_motion(pad, "righttrigger", value)

    def _lean(self, pad: Any, stick: str, x: float, y: float) -> None:
        for side, amount in {"right": x, "left": -x, "up": y, "down": -y}.items():
            self.dispatch_event("on_pad_input", pad, f"{stick}_{side}", max(amount, 0.0))


def _live(amount: float) -> float:
    return min(max(amount - DEAD_ZONE, 0.0) / (1 - DEAD_ZONE), 1.0)


def controller_manager() -> Any:
    """Return the `pyglet.input.ControllerManager` that `Controls` use unless given another.

    That is the window's, if it has one. Listen to this in place of making a second: on Windows and
    macOS only the newest hears the gamepads. It is None where there can be no gamepads.
    """
    if pyglet.options["headless"]:
        return None
    held = [each for window in pyglet.app.windows for each in vars(window).values()]
    # Arcade's ControllerWindow keeps it one step further in.
    held += [getattr(each, "__dict__", {}).get("cm") for each in held]
    found = (each for each in held if isinstance(each, pyglet.input.base.ControllerManager))
    return next(found, None) or _own_manager()


@cache
def _own_manager() -> Any:
    try:
        return pyglet.input.ControllerManager()
    except OSError:  # Containers have no input devices to list.
        return None


@cache
def gamepads_of(manager: Any) -> Gamepads:
    """Return a manager's gamepads. A manager lasts for ever, so each is listened to once."""
    return Gamepads(manager)
