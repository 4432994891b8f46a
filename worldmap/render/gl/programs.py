"""The shader programs, compiled once for each GL context."""

from functools import lru_cache
from pathlib import Path
from typing import Any

from arcade.gl import Context, Geometry

from worldmap.projection.mip_levels import SCATTER
from worldmap.render import layers
from worldmap.render.textures import grain

_FOLDER = Path(__file__).parent / "shaders"
# For each program: its vertex shader, and the files that make its fragment shader.
PROGRAMS = {
    "rows": ("rows.vert", "plane.glsl", "light.glsl", "rows.frag"),
    "soft": ("rows.vert", "light.glsl", "soft.frag"),
    "relief": ("relief.vert", "plane.glsl", "light.glsl", "relief.frag"),
    "sprites": ("sprites.vert", "sprites.frag"),
    "picture": ("picture.vert", "picture.frag"),
    "warp": ("picture.vert", "warp.frag"),
}
_SHARED = (
    "ELONGATION HIGHLIGHT AMBIENT SHADOWED BRIGHTEST PENUMBRA HOLE_EDGE SKEW_UNITS AHEAD_UNITS"
)
_CONSTANTS = {
    "SCATTER": f"vec4{SCATTER[4]}",
    "PROBES": f"float[5]{layers.PROBES}",
    "GRAIN_SIDE": grain.SIDE,
    "GRAIN_LEVELS": grain.LEVELS,
    **{name: float(getattr(layers, name)) for name in _SHARED.split()},
}
UNITS = {
    "table": 0,
    "cells": 1,
    "atlas": 2,
    "land": 3,
    "stone": 4,
    "shade_film": 5,
    "fine_shade_film": 6,
    "haze_film": 7,
    "glow_film": 8,
    "sprite_atlas": 1,
    "picture": 1,
}


def pitch_bits(ctx: Context) -> int:
    """Return the logarithm of the width of the textures that hold flat arrays."""
    return min(int(ctx.info.MAX_TEXTURE_SIZE).bit_length() - 1, 14)


def sources(name: str, bits: int, lit: bool = False, embedded: bool = False) -> tuple[str, str]:
    """Return a program's vertex and fragment shaders, for desktop GL or for GL ES."""
    constants = _CONSTANTS | {"PITCH_BITS": bits, "HAS_FILMS": int(lit)}
    head = "#version 330 core\n" + "".join(f"#define {k} {v}\n" for k, v in constants.items())
    if embedded:  # GL ES needs these, and GLSL 3.30 forbids them.
        head += "precision highp sampler2D;\nprecision highp usampler2D;\n"
    common, vertex, *fragment = (
        (_FOLDER / file).read_text("utf-8") for file in ("common.glsl", *PROGRAMS[name])
    )
    return head + common + vertex, head + common + "".join(fragment)


class Shader:
    """A program that sends a uniform to the driver only when its value changes."""

    def __init__(self, ctx: Context, name: str, lit: bool) -> None:
        vertex, fragment = sources(
            name, pitch_bits(ctx), lit, embedded="es" in getattr(ctx, "gl_api", "")
        )
        self._program = ctx.program(vertex_shader=vertex, fragment_shader=fragment)
        self._rectangle = ctx.geometry(mode=ctx.TRIANGLE_STRIP)
        self._values: dict[str, Any] = {}
        self.set(**UNITS)

    def set(self, **uniforms: Any) -> None:
        """Set uniforms. Those that the compiler found no use for are passed over."""
        for name, value in uniforms.items():
            if self._values.get(name) != value:
                self._values[name] = value
                self._program.set_uniform_safe(name, value)

    def draw(self, mesh: Geometry | None = None, vertices: int = 4) -> None:
        """Draw a rectangle, or part of a mesh."""
        (mesh or self._rectangle).render(self._program, vertices=vertices)


@lru_cache(maxsize=16)
def shader(ctx: Context, name: str, lit: bool = False) -> Shader:
    """Return a program by its name in `PROGRAMS`. One that is `lit` reads films."""
    return Shader(ctx, name, lit)
