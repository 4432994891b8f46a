"""Text that stays legible over any ground. It is always plain: nothing in it is markup."""

from collections.abc import Iterator
from contextlib import contextmanager
from operator import itemgetter

import arcade
from pyglet.graphics import Batch, Group
from pyglet.math import Mat4
from pyglet.shapes import Rectangle

from worldmap.render.gl.state import borrowed, pixel_ratio

_BEHIND, _IN_FRONT = Group(0), Group(1)
_UNMOVED = Mat4()
_FLAT_TERMS = itemgetter(0, 1, 4, 5, 12, 13, 15)  # Those of a matrix that place x and y.
_CARD = (12, 16, 32, 150)
_STRIP_MARGIN = 2
_PADDING = 7
MONOSPACED = ("DejaVu Sans Mono", "Consolas", "Menlo", "Courier New")


@contextmanager
def flat_on(rect: arcade.Rect) -> Iterator[None]:
    """Draw in window coordinates, cut to a rectangle, whatever camera the host has in use."""
    ctx = arcade.get_window().ctx
    projection, view, ratio = ctx.projection_matrix, ctx.view_matrix, pixel_ratio(ctx)
    left, right, bottom, top = (round(edge * ratio) for edge in rect.lrbt)
    wanted = Mat4.orthogonal_projection(*rect.lrbt, -100, 100)
    # Setting a matrix is slow, and under Arcade's default camera both are right already.
    moved = view != _UNMOVED or _FLAT_TERMS(projection) != _FLAT_TERMS(wanted)
    with borrowed(ctx, (left, bottom, right - left, top - bottom)):
        try:
            if moved:
                ctx.projection_matrix, ctx.view_matrix = wanted, _UNMOVED
            ctx.blend_func = ctx.BLEND_DEFAULT
            yield
        finally:
            if moved:
                ctx.projection_matrix, ctx.view_matrix = projection, view


class Caption:
    """One line of white text on a dark strip, centred above a point."""

    def __init__(self, text: str, batch: Batch, size: float = 13) -> None:
        self.text = text
        self._label = arcade.Text(
            text, 0, 0, font_size=size, bold=True, anchor_y="bottom", batch=batch, group=_IN_FRONT
        )
        width, height = self._label.content_size
        self._size = width + 2 * _STRIP_MARGIN, height
        self._strip = Rectangle(0, 0, *self._size, color=_CARD, batch=batch, group=_BEHIND)
        self._point: tuple[int, int] | None = (0, 0)
        self._opacity = 255
        self.put(None)

    def fade_to(self, opacity: int) -> None:
        """Set how much of it shows, out of 255."""
        if opacity != self._opacity:
            self._opacity, self._label.color = opacity, (255, 255, 255, opacity)
            self._strip.opacity = _CARD[3] * opacity // 255

    def rect_at(self, x: float, y: float) -> arcade.Rect:
        """Return what it would cover if it were put here."""
        return arcade.LBWH(x - self._size[0] / 2, y, *self._size)

    def put(self, point: tuple[float, float] | None) -> None:
        """Move it, or hide it with None."""
        corner = point and (round(point[0] - self._size[0] / 2), round(point[1]))
        if corner == self._point:
            return
        # Far off the screen is much quicker to reach, and to leave, than invisibility.
        x, y = corner or (-30_000, -30_000)
        self._strip.position, self._label.position = (x, y), (x + _STRIP_MARGIN, y)
        self._point = corner

    def put_clear_of(self, taken: list[arcade.Rect], points: list[tuple[float, float]]) -> None:
        """Move it to the first point where it covers nothing taken, and take that, or hide it."""
        for point in points:
            rect = self.rect_at(*point)
            if not any(map(rect.overlaps, taken)):
                taken.append(rect)
                self.put(point)
                return
        self.put(None)

    def delete(self) -> None:
        """Take it out of its batch."""
        self._label.label.delete()
        self._strip.delete()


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
