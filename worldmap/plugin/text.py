"""Text that stays legible over any ground. It is always plain: nothing in it is markup."""

import arcade
from pyglet.graphics import Batch, Group

_BEHIND, _IN_FRONT = Group(0), Group(1)
_SHADOW = (12, 16, 32)
_PADDING = 7
MONOSPACED = ("DejaVu Sans Mono", "Consolas", "Menlo", "Courier New")


class Caption:
    """One line of white text with a shadow, centred above a point."""

    def __init__(self, text: str, batch: Batch, size: float = 13) -> None:
        self._parts = [
            arcade.Text(
                text, 0, 0, color, size, bold=True, anchor_x="center", batch=batch, group=group
            )
            for color, group in ((_SHADOW, _BEHIND), (arcade.color.WHITE, _IN_FRONT))
        ]
        self._point: tuple[int, int] | None = (0, 0)

    def rect_at(self, x: float, y: float) -> arcade.Rect:
        """Return what it would cover if it were put here."""
        width, height = self._parts[0].content_size
        return arcade.LBWH(x - width / 2, y, width, 0.8 * height)

    def put(self, point: tuple[float, float] | None) -> None:
        """Move it, or hide it with None."""
        whole = point and (round(point[0]), round(point[1]))
        if whole == self._point:
            return
        # Far off the screen is much quicker to reach, and to leave, than invisibility.
        x, y = whole or (-30_000, -30_000)
        self._parts[0].position, self._parts[1].position = (x + 1, y - 1), (x, y)
        self._point = whole

    def delete(self) -> None:
        """Take it out of its batch."""
        for part in self._parts:
            part.label.delete()


class Panel:
    """Lines of text on a dark card."""

    def __init__(self, color: tuple[int, int, int, int] = (12, 16, 32, 200)) -> None:
        self._color = color
        self._text: arcade.Text | None = None

    def draw(self, text: str, x: float, y: float, widest: float, upwards: bool = False) -> None:
        """Draw it from its top left corner, or its bottom left, wrapping lines at `widest`."""
        width = max(int(widest) - 2 * _PADDING, 16)
        if self._text is None:
            self._text = arcade.Text(
                "",
                0,
                0,
                font_size=11,
                font_name=MONOSPACED,
                anchor_y="top",
                multiline=True,
                width=width,
            )
        label = self._text
        if (label.text, label.width) != (text, width):
            label.text, label.width = text, width
        height = label.content_height + 2 * _PADDING
        card = arcade.LBWH(
            x, y if upwards else y - height, label.content_width + 2 * _PADDING, height
        )
        if label.position != (corner := (round(x) + _PADDING, round(card.top) - _PADDING)):
            label.position = corner
        arcade.draw_rect_filled(card, self._color)
        label.draw()
