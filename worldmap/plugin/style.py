"""The one style of labels, panels, the atlas and the dialogue box."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any

import arcade
from arcade.types import RGBA255
from pyglet.graphics import Batch, Group
from pyglet.shapes import RoundedRectangle

OUTLINE = 8, 10, 28
"""Round every frame."""
_RADIUS = 9
# The fonts that come with Arcade have Latin, Greek and Cyrillic. Other scripts need the system's.
_OTHER_SCRIPTS = re.compile("[^\x00-\u052f\u1e00-\u22ff]")
_EAST_ASIAN = re.compile("[\u2e80-\ud7ff\uff00-\uffef]")
_EAST_ASIAN_FONTS = "Noto Sans CJK JP", "Yu Gothic", "Hiragino Sans", "WenQuanYi Micro Hei"
_WIDE_FONTS = "DejaVu Sans", "Segoe UI", "Arial Unicode MS"
_TEXT = Group(3)  # Texts that share a group are drawn in one call.


@dataclass
class Style:
    """Change the fields of `worldmap.STYLE` at any time, and every widget follows.

    Attributes:
        scale: Multiplies the size of all text.
        color: Behind text.
        accent_color: Of speakers' names.
    """

    font_name: str | tuple[str, ...] = "Liberation Serif"
    scale: float = 1.0
    text_color: RGBA255 = (252, 248, 234, 255)
    accent_color: RGBA255 = (255, 214, 110, 255)
    color: RGBA255 = (20, 30, 78, 255)
    border_color: RGBA255 = (226, 200, 140, 255)

    @property
    def now(self) -> tuple[object, ...]:
        """Its fields, by which a widget sees that they have changed."""
        return tuple(vars(self).values())

    def text(self, words: str, size: float, font_name: str = "", **settings: Any) -> arcade.Text:
        """Return plain text, in a font that has its script."""
        _load_fonts()
        font: str | tuple[str, ...] = font_name or self.font_name
        if font in ("Liberation Serif", "Liberation Mono") and _OTHER_SCRIPTS.search(words):
            font = _EAST_ASIAN_FONTS * bool(_EAST_ASIAN.search(words)) + _WIDE_FONTS
        settings = {"color": self.text_color, "group": _TEXT, **settings}
        return arcade.Text(words, 0, 0, font_size=size * self.scale, font_name=font, **settings)

    def card(
        self, rect: arcade.Rect, batch: Batch, color: RGBA255 | None = None
    ) -> list[RoundedRectangle]:
        """Return a plate in a frame. Keep it for as long as the batch should draw it."""
        layers = (-2, (*OUTLINE, 170)), (0, self.border_color), (2, color or self.color)
        return [
            RoundedRectangle(
                rect.left + inset, rect.bottom + inset, rect.width - 2 * inset,
                rect.height - 2 * inset, _RADIUS - inset, color=fill, batch=batch,
                group=Group(order),
            )
            for order, (inset, fill) in enumerate(layers)
        ]  # fmt: skip


STYLE = Style()


@cache
def _load_fonts() -> None:
    for name in ("Serif_Regular", "Serif_Bold", "Mono_Regular"):
        arcade.load_font(f":system:fonts/ttf/Liberation/Liberation_{name}.ttf")
