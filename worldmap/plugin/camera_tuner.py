"""A camera tuner, whose result is pasted into a map."""

from arcade import key

from worldmap.document.properties.look import CAMERA, CAMERA_FOV, CAMERA_PITCH
from worldmap.ecs.world import World, resources_of
from worldmap.plugin.controls import Controls

_DEGREES_A_SECOND = 25
_KEYS = {
    "pitch_less": key.KEY_1,
    "pitch_more": key.KEY_2,
    "fov_less": key.KEY_3,
    "fov_more": key.KEY_4,
}


class CameraTuner:
    """While `active`, number keys change the pitch and the field of view."""

    def __init__(self, world: World, controls: Controls) -> None:
        self.world, self.controls = world, controls
        self.active = False
        for action, symbol in _KEYS.items():
            controls.bind(action, symbol)

    def toggle(self) -> None:
        """Start tuning, or stop and print the result."""
        self.active = not self.active
        if not self.active:
            print(self.properties(), flush=True)

    def update(self, delta_time: float) -> None:
        """Apply the keys that are held."""
        camera, held = self.world.camera, self.controls.amount
        for name, term in (("pitch", CAMERA_PITCH), ("fov", CAMERA_FOV)):
            if self.active and (way := held(f"{name}_more") - held(f"{name}_less")):
                value = getattr(camera, name) + way * _DEGREES_A_SECOND * delta_time
                setattr(camera, name, min(max(value, term.low), term.high))

    def settings(self) -> dict[str, float]:
        """Return the camera's map properties, less what the vehicle and the hills have added."""
        values = resources_of(self.world).camera.rig.without_offsets(self.world.camera).values()
        return {
            term.name: round(min(max(value, term.low), term.high), 1)
            for term, value in zip(CAMERA, values, strict=True)
        }

    def properties(self) -> str:
        """Return the settings as they are written in a TMX file."""
        return "\n".join(
            f'<property name="{name}" type="float" value="{value:g}"/>'
            for name, value in self.settings().items()
        )

    def help(self) -> str:
        """Return the settings beside the keys that change them."""
        keys = ("Q E", "1 2", "Z X", "3 4")
        lines = [
            f"{pair}  {name:<16}{value:g}"
            for pair, (name, value) in zip(keys, self.settings().items(), strict=True)
        ]
        return "\n".join([*lines, "T    print these map properties"])
