"""The component that shines after dark."""

from dataclasses import dataclass

from worldmap.document.model import Properties
from worldmap.document.properties.look import LIGHT, LIGHT_COLOR, LIGHT_WINDOWS


@dataclass(frozen=True, slots=True)
class Light:
    """Lights the ground and the sprites near its entity. To change one, add another.

    Attributes:
        radius: In tiles, up to 24.
        windows: The pixels of the entity's picture that have just this colour shine.
    """

    radius: float = 4.0
    color: tuple[int, ...] = LIGHT_COLOR.default
    windows: tuple[int, ...] | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "radius", LIGHT.convert(self.radius) or 0.0)
        object.__setattr__(self, "color", LIGHT_COLOR.convert(self.color) or LIGHT_COLOR.default)
        object.__setattr__(self, "windows", LIGHT_WINDOWS.convert(self.windows))

    @classmethod
    def read(cls, properties: Properties, where: str) -> "Light | None":
        """Return the light that some properties set, or raise a `MapError`."""
        if not (properties and (radius := LIGHT.read(properties, where))):
            return None
        return cls(radius, *(term.read(properties, where) for term in (LIGHT_COLOR, LIGHT_WINDOWS)))
