"""The component that makes an entity visible."""

from dataclasses import InitVar, dataclass, field

from worldmap.core.sprite import Picture, Sprite


@dataclass(slots=True)
class Billboard:
    """A picture that stands on its entity's `Transform` and faces the camera.

    Args:
        image: A path, a PIL image, an `arcade.Texture`, or a `Sprite` shared with others.
        facings: The rows of a sheet: 1, 4 or 8, clockwise from the view from behind.
        frames: The columns of a sheet, played at `fps`.

    Attributes:
        height: In tiles. None draws the picture's pixels as large as the map's.
        width: In tiles. None keeps the picture's shape.
        shadow: The size of the shade under it, which at 0.6 is as wide as its base.
        sink: The fraction of the picture hidden from the bottom, as by undergrowth.
        clock: Seconds into the animation. None follows the world's time.
        see_through: A hole is cut in it where it would hide whoever the camera follows.
    """

    image: InitVar[Picture | Sprite]
    height: float | None = None
    width: float | None = None
    facings: InitVar[int] = 1
    frames: InitVar[int] = 1
    fps: InitVar[float] = 8.0
    shadow: float = 0.7
    sink: float = 0.0
    opacity: float = 1.0
    visible: bool = True
    clock: float | None = None
    see_through: bool = True
    sprite: Sprite = field(init=False)

    def __post_init__(self, image: Picture | Sprite, facings: int, frames: int, fps: float) -> None:
        if not isinstance(image, Sprite):
            image = Sprite.from_sheet(image, facings, frames, fps)
        self.sprite = image

    def size(self, tile_width: int) -> tuple[float, float]:
        """Return its width and height in tiles, on a map whose tiles are this many pixels wide."""
        width, height = self.width, self.height
        across, down = self.sprite.frames[0][0].size
        if height is None:
            height = down / tile_width if width is None else width * down / across
        return height * across / down if width is None else width, height
