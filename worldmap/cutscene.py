"""The steps that `World.play_cutscene` takes."""

from worldmap.ecs.cutscene_steps import (
    Blend,
    Board,
    ChangeMap,
    Disembark,
    Face,
    Fade,
    FlyOver,
    Follow,
    Say,
    Set,
    Shake,
    Teleport,
    Together,
    Travel,
    Wait,
)

__all__ = [
    "Blend", "Board", "ChangeMap", "Disembark", "Face", "Fade", "FlyOver", "Follow", "Say",
    "Set", "Shake", "Teleport", "Together", "Travel", "Wait",
]  # fmt: skip
