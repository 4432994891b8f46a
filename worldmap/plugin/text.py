"""Text that stays legible over any ground. It is always plain: nothing in it is markup."""

from collections.abc import Iterator
from contextlib import contextmanager
from operator import itemgetter

import arcade
from pyglet.graphics import Batch, Group
from pyglet.math import Mat4
from pyglet.shapes import RoundedRectangle

from worldmap.plugin.style import STYLE
from worldmap.render.gl.state import borrowed, pixel_ratio

_UNMOVED = Mat4()
_FLAT_TERMS = itemgetter(0, 1, 4, 5, 12, 13, 15)  # Those of a matrix that place x and y.
_STRIP_OPACITY = 190
_PADDING = 12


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
    """One line of text on a rounded strip, centred above a point."""

    def __init__(self, text: str, batch: Batch, size: float = 14) -> None:
        self.text, self._style = text, STYLE.now
        self._label = STYLE.text(text, size, bold=True, anchor_y="bottom", batch=batch)
        width, height = self._label.content_size
        self._margin = max(height // 3, 1)
        self._size = width + 2 * self._margin, max(height, 2)
        color = *STYLE.color[:3], _STRIP_OPACITY
        self._strip = RoundedRectangle(
            0, 0, *self._size, self._margin, 4, color, batch=batch, group=Group(0)
        )
        self._point: tuple[int, int] | None = (0, 0)
        self._opacity = 255
        self.put(None)

    def shows(self, text: object) -> bool:
        """Whether it is this text in today's style."""
        return self.text == text and self._style == STYLE.now

    def fade_to(self, opacity: int) -> None:
        """Set how much of it shows, out of 255."""
        if opacity != self._opacity:
            self._opacity, self._label.color = opacity, (*STYLE.text_color[:3], opacity)
            self._strip.opacity = _STRIP_OPACITY * opacity // 255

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
        self._strip.position, self._label.position = (x, y), (x + self._margin, y)
        self._point = corner

    def put_clear_of(self, taken: list[arcade.Rect], points: list[tuple[float, float]]) -> bool:
        """Move it to the first point where it covers nothing taken, and take that, or hide it."""
        for point in points:
            rect = self.rect_at(*point)
            if not any(map(rect.overlaps, taken)):
                taken.append(rect)
                self.put(point)
                return True
        self.put(None)
        return False

    def delete(self) -> None:
        """Take it out of its batch."""
        self._label.label.delete()
        self._strip.delete()


class Panel:
    """Lines of text on a card, which is of the style's colour unless it is given one."""

    def __init__(
        self, color: tuple[int, int, int, int] | None = None, monospaced: bool = False
    ) -> None:
        self._color, self._monospaced = color, monospaced
        self._laid_out: tuple[object, Batch, list[object]] | None = None

    def draw(self, text: str, x: float, y: float, widest: float, upwards: bool = False) -> None:
        """Draw it from its top left corner, or its bottom left, wrapping lines at `widest`."""
        key = text, x, y, widest, upwards, STYLE.now
        if self._laid_out is None or self._laid_out[0] != key:
            size, font = (11, "Liberation Mono") if self._monospaced else (14, "")
            width, batch = max(int(widest) - 2 * _PADDING, 16), Batch()
            label = STYLE.text(
                text, size, font, anchor_y="top", multiline=True, width=width, batch=batch
            )
            height = label.content_height + 3 * _PADDING // 2
            card = arcade.LBWH(
                round(x),
                round(y if upwards else y - height),
                label.content_width + 2 * _PADDING,
                height,
            )
            label.position = card.left + _PADDING, card.top - 3 * _PADDING // 4
            self._laid_out = key, batch, [label, *STYLE.card(card, batch, self._color)]
        self._laid_out[1].draw()
