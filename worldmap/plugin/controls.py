"""Keys, mouse and gamepads to named actions, and those to a World."""

import math
from collections.abc import Iterable, Mapping
from typing import Any, Protocol

import arcade
from arcade import key
from pyglet.event import EVENT_HANDLED, EventDispatcher

from worldmap.ecs.world import World, resources_of
from worldmap.plugin import gamepads, keyboard

Input = int | str
"""An `arcade.key`, a mouse button such as "mouse_left", or a gamepad input such as "dpad_up"."""

DEFAULT_BINDINGS: Mapping[str, tuple[Input, ...]] = {
    "forward": (key.UP, key.W, "leftstick_up", "dpad_up"),
    "back": (key.DOWN, key.S, "leftstick_down", "dpad_down"),
    "left": (key.LEFT, key.A, "leftstick_left", "dpad_left"),
    "right": (key.RIGHT, key.D, "leftstick_right", "dpad_right"),
    "turn_left": (key.Q, "leftshoulder", "rightstick_left"),
    "turn_right": (key.E, "rightshoulder", "rightstick_right"),
    "zoom_in": (key.Z, key.EQUAL, key.PLUS, key.NUM_ADD, "rightstick_up", "wheel_up"),
    "zoom_out": (key.X, key.MINUS, key.NUM_SUBTRACT, "rightstick_down", "wheel_down"),
    "climb": (key.R, key.PAGEUP, "righttrigger"),
    "dive": (key.F, key.PAGEDOWN, "lefttrigger"),
    "interact": (key.SPACE, key.ENTER, key.NUM_ENTER, "a"),
    "travel": ("mouse_left",),
}
ZOOM_RATE = 1.2  # The distance changes by this power of e each second,
WHEEL_SECONDS = 0.1  # and a notch of the wheel is worth this long.
NEAREST, FARTHEST = 3.0, 80.0
PRESSED = 0.5
_BUTTONS = {
    arcade.MOUSE_BUTTON_LEFT: "mouse_left",
    arcade.MOUSE_BUTTON_MIDDLE: "mouse_middle",
    arcade.MOUSE_BUTTON_RIGHT: "mouse_right",
}


class Picker(Protocol):
    """A renderer, which knows what ground is under the pointer."""

    def pick(self, x: float, y: float, /) -> tuple[float, float] | None: ...


class Controls(EventDispatcher):
    """Drives a world. Call `enable` and `disable` as a view comes and goes, and `update` often.

    Every press of a bound input sends `on_action(name)`. A handler that returns True takes the
    place of the built-in "interact" or "travel".

    Args:
        renderer: Lets a click choose where to travel.
        controller_manager: The game's own `pyglet.input.ControllerManager`, if it has one.

    Attributes:
        bindings: The inputs of each action. Change them here or with `bind`.
        pointer: Where the mouse was last pressed.
        enabled: False from `disable` until `enable`.
        controller_manager: The manager whose gamepads it hears.
    """

    event_types = ["on_action", "on_atlas_pick"]  # noqa: RUF012 (pyglet's own convention)

    def __init__(
        self, world: World, renderer: Picker | None = None, controller_manager: Any = None
    ) -> None:
        self.world, self.renderer = world, renderer
        self.bindings: dict[str, Iterable[Input]] = dict(DEFAULT_BINDINGS)
        self.enabled, self._paused = True, False
        self.controller_manager = controller_manager or gamepads.controller_manager()
        self._gamepads = gamepads.gamepads_of(self.controller_manager)
        self._window: arcade.Window | None = None
        self._held: dict[tuple[object, Input], float] = {}
        self._sent: dict[str, tuple[float, ...]] = {
            "move": (0.0, 0.0),
            "turn": (0.0,),
            "climb": (0.0,),
        }
        self._shifted: dict[int, int] = {}
        self.pointer = 0.0, 0.0
        self._state, self._restores = resources_of(world), 0
        self._send()
        world.push_handlers(on_restore=self._send)

    def bind(self, action: str, *inputs: Input) -> None:
        """Give an action, built in or your own, these inputs, and take them from any other."""
        for other, bound in self.bindings.items():
            self.bindings[other] = tuple(each for each in bound if each not in inputs)
        self.bindings[action] = inputs
        self._send()

    def amount(self, action: str) -> float:
        """Return how far an action is held, from 0 to 1."""
        bound = self.bindings.get(action, ())
        return max((held for (_, name), held in self._held.items() if name in bound), default=0.0)

    def enable(self, window: arcade.Window | None = None) -> None:
        """Listen to gamepads, and to this window's keys and mouse unless a view passes them on.

        With no window, it goes back to the one that it last had.
        """
        self.disable()
        self.enabled, self._window = True, window or self._window
        self._gamepads.push_handlers(self)
        if self._window:
            self._window.push_handlers(self)

    def disable(self) -> None:
        """Let go of everything, and take no notice of any input until `enable`."""
        self._gamepads.remove_handlers(self)
        if self._window:
            self._window.remove_handlers(self)
        self.enabled = False
        self.on_deactivate()

    def pause(self, paused: bool) -> None:
        """Stop hearing gamepads while a view is hidden, and leave `enabled` as the game has it."""
        if paused != self._paused:
            self._paused = paused
            self.on_deactivate()

    def update(self, delta_time: float) -> None:
        """Zoom while a zoom is held."""
        if self._restores != self._state.clock.restores:  # Another handler has taken `on_restore`.
            self._send()
        if self._held and 0 < delta_time < math.inf:
            self._zoom((self.amount("zoom_out") - self.amount("zoom_in")) * min(delta_time, 0.1))

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if not keyboard.is_typing():
            self._shifted[symbol] = modifiers & key.MOD_SHIFT
            self.on_pad_input(None, symbol, 1.0)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        unheard = (None, symbol) not in self._held
        if keyboard.has_two_names(symbol):  # It may have gone down under its other name.
            for other, shift in self._shifted.items():
                if keyboard.has_two_names(other) and (
                    unheard or shift != modifiers & key.MOD_SHIFT
                ):
                    self._held.pop((None, other), None)
        self.on_pad_input(None, symbol, 0.0)

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        self.pointer = x, y
        self.on_pad_input(None, _BUTTONS.get(button, f"mouse_{button}"), 1.0)

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        self.on_pad_input(None, _BUTTONS.get(button, f"mouse_{button}"), 0.0)

    def on_mouse_scroll(self, x: float, y: float, scroll_x: float, scroll_y: float) -> None:
        if scroll_y and self.enabled:
            for action in self._actions("wheel_up" if scroll_y > 0 else "wheel_down"):
                if self._act(action) and action in ("zoom_in", "zoom_out"):
                    notches = min(abs(scroll_y), 10) * (1 if action == "zoom_out" else -1)
                    self._zoom(notches * WHEEL_SECONDS)

    def on_deactivate(self) -> None:
        """Let go of everything: releases will now go to another window."""
        self._held.clear()
        self._send()

    def on_pad_lost(self, pad: object) -> None:
        self._held = {held: amount for held, amount in self._held.items() if held[0] is not pad}
        self._send()

    def on_pad_input(self, pad: object, name: Input, amount: float) -> None:
        """Take any input. The keyboard and mouse are the pad None."""
        if not self.enabled or (self._paused and pad is not None):
            return
        before = self._held.pop((pad, name), 0.0)
        if amount:
            self._held[pad, name] = amount
        self._send()
        if amount >= PRESSED and (before < PRESSED or pad is None):
            for action in self._actions(name):
                self._act(action)

    def _actions(self, name: Input) -> list[str]:
        return [action for action, bound in self.bindings.items() if name in bound]

    def _act(self, action: str) -> bool:
        """Announce a press and, unless a handler takes it, do what it stands for."""
        if self.dispatch_event("on_action", action) == EVENT_HANDLED:
            return False
        is_reading = self.world.dialogue is not None or self.world.cutscene is not None
        if action == "interact" or (action == "travel" and is_reading):
            self.world.interact()
        elif action == "travel" and self.renderer and (spot := self.renderer.pick(*self.pointer)):
            self.world.travel_to(*spot)
        return True

    def _send(self) -> None:
        """Pass on the sticks that have changed. Others may be held by the game's own calls."""
        held = self.amount
        sticks = {
            "move": (held("right") - held("left"), held("forward") - held("back")),
            "turn": (held("turn_right") - held("turn_left"),),
            "climb": (held("climb") - held("dive"),),
        }
        restored = self._restores != self._state.clock.restores
        self._restores = self._state.clock.restores
        for name, stick in sticks.items():
            # The sticks of a save are in nobody's hand.
            if (restored or stick != self._sent[name]) and not self._state.context.closed:
                getattr(self.world, name)(*stick)
        self._sent = sticks

    def _zoom(self, seconds: float) -> None:
        if seconds and self.world.cutscene is None:
            now = self.world.camera.distance
            wanted = now * math.exp(ZOOM_RATE * seconds)
            self.world.camera.distance = min(max(wanted, min(NEAREST, now)), max(FARTHEST, now))
