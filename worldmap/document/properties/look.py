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
FOG_COLOR = Term("fog_color", "color", (198, 224, 246, 255), "Where the ground meets the sky.")
VIEW_DISTANCE = Term(
    "view_distance", "float", 128.0, "Tiles from the player to where fog hides all.",
    low=1, high=2000,
)  # fmt: skip
SAMPLING = Term(
    "sampling", "string", "smooth", "`smooth` stills the distance; `point` lets it shimmer.",
    choices=("smooth", "point"),
)  # fmt: skip
RESOLUTION = Term(
    "resolution", "int", 0, "Draw about this many rows, in whole pixels; 0 draws every row.",
    low=0, high=16384,
)  # fmt: skip
CURVATURE = Term(
    "curvature", "float", 0.0, "One over the world's radius in tiles; negative curves upwards.",
    low=-1, high=1, words=switch(1 / 110, 0.0),
)  # fmt: skip
BEYOND_EDGE = Term(
    "beyond_edge", "string", "edge",
    "Past an unwrapped edge: the ground at that `edge`, the map's `background` colour, or its "
    "top-left `corner` cell.",
    choices=("edge", "background", "corner"),
)  # fmt: skip
CLOUD_HEIGHT = Term(
    "cloud_height", "float", 0.0,
    "The height of a cloud layer to fly through, raised to clear the peaks; 0 for none.",
    low=0, high=10000, words=switch(16.0, 0.0),
)  # fmt: skip
CLOUD_SHADOWS = Term(
    "cloud_shadows", "float", 0.0, "How much light clouds take from the ground.",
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
    "sun_heading",
    "float",
    None,
    "Pins the sun, which otherwise goes from east to west.",
    words=COMPASS,
)
HORIZON_MOUNTAINS = Term(
    "horizon_mountains", "bool", False, "Stands a ring of far mountains on the horizon."
)
WEATHER = Term(
    "weather", "string", "clear", "What falls or blows here.",
    choices=("clear", "rain", "storm", "snow", "mist", "sand"),
    words={"none": "clear", "sunny": "clear", "fog": "mist", "sandstorm": "sand"},
)  # fmt: skip
SWITCHES = tuple(
    Term(f"show_{name}", "bool", True, meaning)
    for name, meaning in {
        "cutout": "Cuts a hole in whatever hides the player.",
        "shadows": "Hills, scenery and bodies cast shadows.",
        "sun": "The sun moves, and the sky has a sun, a moon and stars.",
        "lights": "What has `light` shines after dark.",
        "water": "Water has foam, waves, glitter and reflections.",
        "trails": "Boats leave wakes, and carts raise dust.",
        "weather": "The weather is drawn.",
        "banking": "The camera rolls as an airship turns.",
        "round_horizon": "`curvature` bends the horizon too.",
        "steady_sprites": "A sprite's texels keep their width at any size.",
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
    "light", "float", 0.0, "How many tiles round it are lit after dark; `true` is 4.",
    low=0, high=24, words=switch(4.0, 0.0),
)  # fmt: skip
LIGHT_COLOR = Term("light_color", "color", (255, 200, 120, 255), "The colour of its light.")
LIGHT_WINDOWS = Term(
    "light_windows", "color", None, "An object's pixels of just this colour shine with its light."
)
_LIGHTS = LIGHT, LIGHT_COLOR, LIGHT_WINDOWS

CLASSES: dict[str, tuple[Term, ...]] = {
    "map": (PRESET, SKY, *SETTINGS, *CAMERA),
    "region": (WEATHER,),
    **dict.fromkeys(("tile", "player", "vehicle", "place", "character"), _LIGHTS),
}
