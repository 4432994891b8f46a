"""Decides whether a group of tiles stands up. In doubt it lies flat."""

from typing import NamedTuple

from worldmap.map.scenery.figure import Figure
from worldmap.map.scenery.looks import Looks


class Setting(NamedTuple):
    """What is true of a group where the map has it.

    Attributes:
        upright: The author has said that it stands.
        solid: Something stops a walker at its foot.
        afloat: Its foot is in water, or on nothing.
        overhead: Some of it is drawn over the player.
        footless: Even its lowest row is.
        tall: Its tiles are larger than a cell, or are named as trees and the like are.
        in_row: Its picture runs on to one side, as a fence's does.
        in_field: Its picture runs on up or down, as a path's or a lawn's does.
    """

    upright: bool
    solid: bool
    afloat: bool
    overhead: bool
    footless: bool
    tall: bool
    in_row: bool
    in_field: bool


def stands(figure: Figure, where: Setting, map_has_walls: bool) -> bool:
    """Weigh the evidence."""
    if where.upright:
        return True
    looks = figure.looks
    if where.afloat or _is_ground(looks, where):
        return False
    if where.footless and (looks.foot > 0.6 or looks.width > 1.5) and not looks.like_tree:
        return False  # A roof, whose walls are painted on the ground.
    if where.in_field:
        return where.solid and (looks.like_tree or where.tall) and looks.fullness < 0.8
    if where.in_row:  # A fence can be seen through, and a ledge cannot.
        is_open = looks.fullness < 0.85 and (looks.foot > 0.2 or not looks.is_wide)
        is_palisade = where.tall and looks.is_tall
        return (where.solid or where.tall or not map_has_walls) and (is_open or is_palisade)
    if where.solid or where.overhead or where.tall:
        return True
    has_form = looks.fullness < 0.9 and looks.contrast > 0.06 and looks.lopsided > 0.12
    if not map_has_walls:
        return (has_form and looks.fullness > 0.45) or (looks.is_tall and looks.lopsided > 0.2)
    # Its author lets the player walk over it, so it is a tree, a town's icon or a decoration.
    is_bold = looks.contrast > 0.15 and 0.5 < looks.fullness < 0.95 and looks.lopsided < 0.5
    is_icon = is_bold and looks.width > 0.6 and 0.6 < looks.height < 1.2
    return is_icon or (has_form and looks.like_tree and not looks.is_wide)


def _is_ground(looks: Looks, where: Setting) -> bool:
    """Whether a picture is one of the kinds of ground that are often solid, as scenery is."""
    is_plain = not (where.tall or where.overhead)
    is_scatter = looks.height < 0.4 or looks.fullness < 0.25
    is_puddle = is_plain and not looks.is_tall and looks.foot < 0.2 and looks.contrast < 0.2
    is_water = looks.watery > (0.25 if is_puddle else 0.45)
    is_paving = looks.fullness > 0.97 and max(looks.width, looks.height) > 0.95
    is_paving &= not looks.is_tall or (looks.lopsided < 0.07 and not where.in_row)
    is_pit = looks.is_wide and looks.lopsided < 0.08 and not (where.in_row and where.tall)
    is_cliff = (looks.contrast < 0.1 and looks.foot > 0.9) if looks.is_wide else looks.is_corner
    return is_scatter or is_water or is_paving or is_pit or (is_cliff and is_plain)
