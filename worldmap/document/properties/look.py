"""The map properties that set the look and the starting camera."""

from worldmap.document.properties.term import COMPASS, Term, switch

PRESET = Term(
    "look", "string", "hd", "A preset that the other look properties adjust.",
    choices=("hd", "classic", "globe"),
)  # fmt: skip
SKY = Term(
    "sky", "string", "clouds",
    "`clouds`, `gradient` or `panorama`; a colour for a gradient; or a picture to drift overhead.",
)  # fmt: skip
SKY_COLOR = Term("sky_color", "color", (52, 118, 224, 255), "The sky's colour overhead.")
PANORAMA = Term("panorama", "file", None, "A picture of the whole horizon, north at its left edge.")
FOG_COLOR = Term("fog_color", "color", (198, 224, 246, 255), "The fog's colour, at the horizon.")
VIEW_DISTANCE = Term(
    "view_distance", "float", 128.0, "Tiles from the player to where fog hides everything.",
    low=1, high=2000,
)  # fmt: skip
SAMPLING = Term(
    "sampling", "string", "smooth",
    "`smooth` filters distant ground so that it does not shimmer; `point` leaves it unfiltered.",
    choices=("smooth", "point"),
)  # fmt: skip
RESOLUTION = Term(
    "resolution", "int", 0,
    "Draws about this many rows, and scales them up by a whole number; 0 is full resolution.",
    low=0, high=16384,
)  # fmt: skip
CURVATURE = Term(
    "curvature", "float", 0.0, "One over the world's radius in tiles; negative curves upwards.",
    low=-1, high=1, words=switch(1 / 110, 0.0),
)  # fmt: skip
BEYOND_EDGE = Term(
    "beyond_edge", "string", "edge",
    "What shows past an unwrapped edge: the ground at that `edge`, the map's `background` colour, "
    "or its top-left `corner` cell. The default is `background` when `infer` is false.",
    choices=("edge", "background", "corner"),
)  # fmt: skip
CLOUD_HEIGHT = Term(
    "cloud_height", "float", 0.0,
    "The height of a cloud layer to fly through, raised to clear the peaks; 0 for none.",
    low=0, high=10000, words=switch(16.0, 0.0),
)  # fmt: skip
CLOUD_SHADOWS = Term(
    "cloud_shadows", "float", 0.0, "How dark the clouds' shadows on the ground are.",
    low=0, high=1, words=switch(0.45, 0.0),
)  # fmt: skip
HOUR = Term(
    "hour", "float", 12.0, "The time of day at the start.",
    low=0, high=24, words={"dawn": 6.0, "noon": 12.0, "dusk": 18.0, "midnight": 0.0},
)  # fmt: skip
DAY_LENGTH = Term(
    "day_length", "float", 0.0, "Seconds in a day; 0 stops the clock.",
    low=0, words=switch(600.0, 0.0),
)  # fmt: skip
SUN_HEADING = Term(
    "sun_heading", "float", None,
    "Fixes the sun at this heading. If unset, it moves from east to west.",
    words=COMPASS,
)  # fmt: skip
HORIZON_MOUNTAINS = Term(
    "horizon_mountains", "bool", False, "Stands a ring of far mountains on the horizon."
)
WEATHER = Term(
    "weather", "string", "clear",
    "The weather here. A region that leaves it unset has that of the region or map around it.",
    choices=("clear", "rain", "storm", "snow", "mist", "sand"),
    words={"none": "clear", "sunny": "clear", "fog": "mist", "sandstorm": "sand"},
)  # fmt: skip
SWITCHES = tuple(
    Term(f"show_{name}", "bool", True, meaning)
    for name, meaning in {
        "cutout": "Cuts a hole in whatever hides the player.",
        "shadows": "Hills, scenery and bodies cast shadows.",
        "sun": "The sun moves, and the sky has a sun, a moon and stars.",
        "lights": "Tiles and objects with a `light` shine after dark.",
        "water": "Water has foam, waves, glitter and reflections.",
        "trails": "Boats leave wakes, and carts raise dust.",
        "weather": "The weather is drawn.",
        "banking": "The camera rolls as an airship turns.",
        "round_horizon": "`curvature` bends the horizon too.",
        "steady_sprites": "Blends the edges of a scaled sprite's pixels, so that they look even.",
    }.items()
)
SETTINGS = (
    SKY_COLOR, PANORAMA, FOG_COLOR, VIEW_DISTANCE, SAMPLING, RESOLUTION, CURVATURE, BEYOND_EDGE,
    CLOUD_HEIGHT, CLOUD_SHADOWS, HOUR, DAY_LENGTH, SUN_HEADING, HORIZON_MOUNTAINS, WEATHER,
    *SWITCHES,
)  # fmt: skip

CAMERA_HEADING = Term(
    "camera_heading", "float", 0.0, "Degrees clockwise from north.", words=COMPASS
)
CAMERA_PITCH = Term("camera_pitch", "float", 21.0, "Degrees down from level.", low=-90, high=90)
CAMERA_DISTANCE = Term(
    "camera_distance", "float", 13.0, "Tiles from the eye to the player.", low=0.1, high=10000
)
CAMERA_FOV = Term("camera_fov", "float", 55.0, "The vertical field of view.", low=1, high=170)
CAMERA = (CAMERA_HEADING, CAMERA_PITCH, CAMERA_DISTANCE, CAMERA_FOV)

LIGHT = Term(
    "light", "float", 0.0, "The radius, in tiles, that it lights after dark; `true` is 4.",
    low=0, high=24, words=switch(4.0, 0.0),
)  # fmt: skip
LIGHT_COLOR = Term("light_color", "color", (255, 200, 120, 255), "The colour of its light.")
LIGHT_WINDOWS = Term(
    "light_windows", "color", None, "An object's pixels of this exact colour glow while it is lit."
)
_LIGHTS = LIGHT, LIGHT_COLOR, LIGHT_WINDOWS

CLASSES: dict[str, tuple[Term, ...]] = {
    "map": (PRESET, SKY, *SETTINGS, *CAMERA),
    "region": (WEATHER,),
    **dict.fromkeys(("tile", "player", "vehicle", "place", "character"), _LIGHTS),
}
