"""What the numpy sampler keeps between frames, and what it leaves behind."""

import gc
from dataclasses import replace

import numpy as np
from journeys import field, world_of
from PIL import Image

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


def test_frames_of_a_lit_crowd_do_not_set_off_the_garbage_collector(tmp_path):
    world = world_of(tmp_path, field(48), hour=23)
    sprite = worldmap.Sprite.from_sheet(Image.new("RGBA", (4, 4), "red"))
    for x, y in np.random.default_rng(0).uniform(0, 48, (3000, 2)).tolist():
        world.spawn(x, y, worldmap.Billboard(sprite), worldmap.Light(1))
    renderer = worldmap.NumpyRenderer(world, (320, 180))
    renderer.render()
    before = gc.get_stats()[0]["collections"]
    for _ in range(20):
        renderer.render()
    assert gc.get_stats()[0]["collections"] - before < 10
