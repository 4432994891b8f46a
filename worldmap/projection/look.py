"""How a world is drawn: sky, fog, light and resolution."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from PIL import Image

from worldmap.core.plane import Plane
from worldmap.core.sprite import UNREADABLE, open_picture
from worldmap.document.properties import look as terms
from worldmap.document.properties.term import refusal
from worldmap.errors import MapError
from worldmap.map.map import Map
from worldmap.paths import resolve
from worldmap.projection.camera import Camera

Color = tuple[int, ...]
SKIES = ("clouds", "gradient", "panorama")
_ON, _OFF = ({term.name: on for term in terms.SWITCHES} for on in (True, False))
_PRESETS: dict[str, dict[str, Any]] = {
    "hd": {"sampling": "smooth", "resolution": 0, "curvature": 0.0, **_ON},
    "classic": {"sampling": "point", "resolution": 224, "curvature": 0.0, **_OFF},
    "globe": {"sampling": "smooth", "resolution": 0, "curvature": 1 / 110, **_ON},
}


@dataclass(frozen=True)
class Look:
    """The settings behind the map properties of the same names.

    Change them with `world.look = dataclasses.replace(world.look, ...)`.

    Attributes:
        sky: "clouds", "gradient", "panorama", or the `Path` of a picture to drift overhead.
        panorama: The picture for a panorama sky. None paints clouds round the horizon.
        wind: How fast the clouds drift east and south, in tiles a second.
    """

    sky: str | Path = terms.SKY.default
    sky_color: Color = terms.SKY_COLOR.default
    panorama: Path | None = terms.PANORAMA.default
    fog_color: Color = terms.FOG_COLOR.default
    view_distance: float = terms.VIEW_DISTANCE.default
    sampling: str = terms.SAMPLING.default
    resolution: int = terms.RESOLUTION.default
    curvature: float = terms.CURVATURE.default
    beyond_edge: str = terms.BEYOND_EDGE.default
    cloud_height: float = terms.CLOUD_HEIGHT.default
    cloud_shadows: float = terms.CLOUD_SHADOWS.default
    hour: float = terms.HOUR.default
    day_length: float = terms.DAY_LENGTH.default
    sun_heading: float | None = terms.SUN_HEADING.default
    horizon_mountains: bool = terms.HORIZON_MOUNTAINS.default
    wind: tuple[float, float] = (1.1, 0.4)
    weather: str = terms.WEATHER.default
    show_cutout: bool = True
    show_shadows: bool = True
    show_sun: bool = True
    show_lights: bool = True
    show_water: bool = True
    show_trails: bool = True
    show_weather: bool = True
    show_banking: bool = True
    show_round_horizon: bool = True
    show_steady_sprites: bool = True

    def __post_init__(self) -> None:
        for term in terms.SETTINGS:
            value = term.convert(getattr(self, term.name))
            object.__setattr__(self, term.name, term.default if value is None else value)
        if not (len(self.wind) == 2 and all(abs(speed) < 1e6 for speed in self.wind)):
            raise ValueError(f"wind is {self.wind!r}, but must be two speeds")
        if self.sky not in SKIES:
            object.__setattr__(self, "sky", Path(self.sky))

    def with_preset(self, name: str) -> "Look":
        """Return this look with the sampling, resolution, curvature and switches of a preset."""
        return replace(self, **_PRESETS[terms.PRESET.convert(name) or "hd"])

    @classmethod
    def of(cls, world_map: Map) -> "Look":
        """Read a map's look from its properties."""
        properties, where, folder = world_map.properties, world_map.path.name, world_map.path.parent
        settings = dict(_PRESETS[terms.PRESET.read(properties, where)])
        if not world_map.infers:
            settings["beyond_edge"] = "background"
        for term in terms.SETTINGS:
            if (value := term.find(properties, where, folder)) is not None:
                settings[term.name] = value
        if "panorama" in settings:
            _check_picture(settings["panorama"], f"{where}: panorama must be a picture", "panorama")
            settings["sky"] = "panorama"
        return cls(**settings | _read_sky(world_map))

    @property
    def files(self) -> list[Path]:
        """The pictures that this look reads."""
        return [path for path in (self.sky, self.panorama) if isinstance(path, Path)]

    @cached_property
    def sky_picture(self) -> Plane | None:
        """The author's picture for this kind of sky, if there is one."""
        path = self.panorama if self.sky == "panorama" else self.sky
        if not isinstance(path, Path):
            return None
        return _read_plane(path, resolve(path).stat().st_mtime_ns)

    def hour_at(self, seconds: float) -> float:
        """Return the time of day, from 0 to 24, at a world's time."""
        day = self.day_length
        return (self.hour + (24 * (seconds % day / day) if day else 0)) % 24


@lru_cache(maxsize=2)
def _read_plane(path: Path, modified: int) -> Plane:
    """Looks share a picture until its file is modified, so that changing a setting is cheap."""
    return Plane.of_picture(open_picture(path))


def _read_sky(world_map: Map) -> dict[str, Any]:
    properties, where = world_map.properties, world_map.path.name
    word = terms.SKY.find(properties, where)
    if word is None:
        return {}
    if word.lower() in SKIES:
        return {"sky": word.lower()}
    with suppress(MapError):
        color = replace(terms.SKY, type="color").find(properties, where)
        return {"sky": "gradient", "sky_color": color}
    picture = replace(terms.SKY, type="file").find(properties, where, world_map.path.parent)
    _check_picture(
        picture, f"{where}: sky must be {', '.join(SKIES)}, a colour or a picture", "sky"
    )
    return {"sky": picture}


def _check_picture(path: Path, rule: str, name: str) -> None:
    try:
        with Image.open(path) as image:
            image.load()
    except UNREADABLE as error:
        raise refusal(f"{rule}, but {path} cannot be read: {error}", name) from None


def starting_camera(world_map: Map) -> Camera:
    """Return a camera with the settings in a map's properties."""
    settings = {
        term.name.removeprefix("camera_"): term.read(world_map.properties, world_map.path.name)
        for term in terms.CAMERA
    }
    return Camera(**settings | {"heading": settings["heading"] % 360})
