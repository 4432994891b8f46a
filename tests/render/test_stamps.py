from dataclasses import replace

import worldmap
from worldmap.render.cpu import sprites_small


def test_a_full_store_of_stamps_keeps_those_in_use_and_changes_no_pixel(monkeypatch):
    world, made = worldmap.World(worldmap.SAMPLE_MAP), []
    world.look = replace(world.look, weather="rain")
    world.advance(5)
    roomy = worldmap.NumpyRenderer(world, (320, 180)).render()
    stamp = sprites_small.Stamps._stamp

    def counted(self, layer, sprite, pitch):
        made.append(sprite)
        return stamp(self, layer, sprite, pitch)

    monkeypatch.setattr(sprites_small, "_MOST_STAMPS", 5)
    monkeypatch.setattr(sprites_small.Stamps, "_stamp", counted)
    renderer = worldmap.NumpyRenderer(world, (320, 180))
    renderer.render()
    assert sum(not sprite.skew for sprite in made) > 20
    made.clear()
    assert (renderer.render() == roomy).all()
    assert made and all(sprite.skew for sprite in made)
