"""Wakes and dust, as sprites."""

import math

import numpy as np

from worldmap.core.arrays import Float64s
from worldmap.ecs.components.core import STEP
from worldmap.ecs.resources.ambience import PUFF_STEPS
from worldmap.ecs.world import resources_of
from worldmap.render.scene.moment import LYING, UPRIGHT, Moment, WorldBillboard
from worldmap.render.textures import specks


def trails(moment: Moment) -> list[Float64s]:
    """Return the puffs, which spread and thin, as columns of `WorldBillboard`."""
    puffs, view = resources_of(moment.world).ambience.puffs, moment.view
    if not (puffs and moment.look.show_trails):
        return []
    x, y, drift_x, drift_y, step, is_foam = np.array(puffs, float).T
    seconds = (view.table.time - (step + 2) * STEP).clip(0)
    age = (seconds / ((PUFF_STEPS - 2) * STEP * (0.5 + 0.5 * is_foam))).clip(0, 1)
    x, y = view.near_centre(x, y)
    foam, dust = (moment.atlas.frame(each, 0, 0) for each in (specks.foam(), specks.dust()))
    size = 0.4 + 0.5 * age
    puff = WorldBillboard(
        x + drift_x * seconds, y + drift_y * seconds, -math.inf,
        np.where(is_foam, foam, dust), size, size, (0.45 + 0.35 * is_foam) * (1 - age),
        pose=np.where(is_foam, LYING, UPRIGHT),
    )  # fmt: skip
    return [puff.columns()]
