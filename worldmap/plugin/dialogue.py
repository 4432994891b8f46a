"""The box in which characters speak."""

import re
from dataclasses import dataclass, field

import arcade
from arcade.types import RGBA255
from pyglet.graphics import Batch, Group
from pyglet.shapes import Triangle

from worldmap.ecs.events import Dialogue
from worldmap.plugin.style import STYLE, Style
from worldmap.plugin.text import flat_on

_PADDING, _MARGIN = 22, 18


@dataclass
class DialogueBox:
    """Plain text at the foot of a rectangle. Change its fields at any time.

    Attributes:
        style: The shared one, unless you give it its own.
        widest: In window coordinates, as the font's size is.
    """

    style: Style = field(default_factory=lambda: STYLE)
    font_size: float = 20
    widest: float = 760
    _laid_out: tuple[object, Batch, list[object]] | None = field(
        default=None, repr=False, compare=False
    )

    def draw(self, dialogue: Dialogue, within: arcade.Rect) -> None:
        """Draw one page."""
        key = dialogue, within, self.style.now, self.font_size, self.widest
        if self._laid_out is None or self._laid_out[0] != key:
            batch = Batch()
            self._laid_out = key, batch, self._lay_out(dialogue, within, batch)
        with flat_on(within):
            self._laid_out[1].draw()

    def _lay_out(self, dialogue: Dialogue, within: arcade.Rect, batch: Batch) -> list[object]:
        width = round(max(min(self.widest, within.width - 2 * _MARGIN), 4 * _PADDING))
        size = self.font_size * min(max(width / 560, 0.55), 1)
        left, bottom = round(within.x - width / 2), round(within.bottom) + _MARGIN

        def text(words: str, color: RGBA255, bold: bool) -> arcade.Text:
            return self.style.text(
                words, size, color=color, width=width - 2 * _PADDING, bold=bold, anchor_y="top",
                multiline=True, batch=batch,
            )  # fmt: skip

        lines = [text(dialogue.speaker, self.style.accent_color, True)] * bool(dialogue.speaker)
        lines.append(
            text(
                _breakable(dialogue.text, int(width / size / self.style.scale / 1.5)),
                self.style.text_color,
                False,
            )
        )
        height = (
            max(sum(line.content_height + 4 for line in lines), round(4.6 * size))
            + 2 * _PADDING
            - 8
        )
        top = bottom + height - _PADDING + 6
        for line in lines:
            line.position, top = (left + _PADDING, top), top - line.content_height - 4
        frames = self.style.card(arcade.LBWH(left, bottom, width, height), batch)
        x, y = left + width - _PADDING, bottom + 12
        arrow = Triangle(
            x, y, x - 7, y + 9, x + 7, y + 9, self.style.accent_color, batch=batch, group=Group(3)
        )
        return [*lines, *frames, arrow]


def _breakable(text: str, longest: int) -> str:
    """Let a line end inside a run that is too long for one, as in a script with no spaces."""
    return re.sub(rf"(\S{{{max(longest, 4)}}})(?=\S)", "\\1\n", text)
