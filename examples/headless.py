"""A journey and a picture of its end, with no window and no GL: writes journey.png."""

from PIL import Image

import worldmap

world = worldmap.World(worldmap.SAMPLE_MAP)
world.push_handlers(on_enter_place=lambda place: print("Entered", place.name))
castle = next(thing for thing in world.map.objects if thing.name == "Castle Alder")
x, y = castle.foot
world.travel_to(x, y - 0.5)
world.advance(10)

picture = Image.fromarray(worldmap.NumpyRenderer(world, (960, 540)).render())
picture.paste(Image.fromarray(worldmap.Minimap(world).render()), (754, 14))
picture.save("journey.png")
