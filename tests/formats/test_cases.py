"""Each folder of cases/ and bad/ gives Tiled's picture and the answers in its expected.txt."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from worldmap import MapError, load_map

HERE = Path(__file__).parent
LOOT = {"gold": 5, "key": {"door": "north"}}


def case(name):
    return load_map(next((HERE / "cases" / name).glob("map.*")))


def layers(name):
    return {layer.name: layer for layer in case(name).document.layers}


def pixels(image):
    return np.asarray(image.convert("RGBA").convert("RGBa")).astype(int)


def in_pixels(values):
    return (8 * np.array(values)).round(6).tolist()


@pytest.mark.parametrize(
    "picture",
    sorted([*HERE.glob("cases/*/expected.png"), *HERE.glob("cases/*/expected_*ms.png")]),
    ids=lambda path: f"{path.parent.name}/{path.stem}",
)
def test_a_map_draws_as_tiled_draws_it(picture):
    drawn = case(picture.parent.name).top_down(int(picture.stem[9:-2] or 0) / 1000)
    np.testing.assert_allclose(pixels(drawn), pixels(Image.open(picture)), atol=4)


@pytest.mark.parametrize("folder", sorted(HERE.glob("bad/*")), ids=lambda path: path.name)
def test_a_broken_map_is_explained(folder):
    more = {
        "absolute-windows-path": ["c:/users/me/downloads/tiles.png", "another computer"],
        "gid-out-of-range": ["(2,1)"],
        "missing-image": [str(folder / "tiles.png").lower()],
        "missing-template": ["object 1"],
        "missing-tileset": [str(folder / "tiles.tsx").lower()],
        "not-a-map": ["map.tmx", "not a map"],
        "truncated": ["cut short"],
    }
    with pytest.raises(MapError) as error:
        load_map(folder / "map.tmx")
    said = str(error.value).lower()
    assert all(words in said for words in more.get(folder.name, []))
    said = said.replace(str(folder).lower(), "")
    assert all(word in said for word in (folder / "must-say.txt").read_text().split())


def test_animation_goes_to_any_moment_in_any_order():
    world = case("animation")
    for seconds, name in (0.45, "_450ms"), (500.15, "_150ms"), (0, ""), (-0.05, "_450ms"):
        expected = Image.open(HERE / f"cases/animation/expected{name}.png")
        np.testing.assert_allclose(pixels(world.top_down(seconds)), pixels(expected), atol=4)


def test_multiply_darkens_each_channel():
    world = case("blend-mode")
    both = pixels(world.top_down())
    world.set_layer_visible("shade", False)
    ground = pixels(world.top_down())
    world.restore_edits({"layers": [{"layer": ["ground", 0], "visible": False}]})
    np.testing.assert_allclose(both, ground * pixels(world.top_down()) / 255, atol=1)


@pytest.mark.parametrize("name", ["class-1.9", "class-1.10"])
def test_classes_from_any_version(name):
    world = case(name)
    assert (world.kind, world.document.layers[0].kind) == ("World", "Terrain")
    assert world.document.tilesets.tile(3).kind == "Water"
    assert [each.kind for each in world.objects] == ["Town", "Water"]


def test_facts_about_maps_and_layers():
    assert case("background-colour").background == (32, 64, 96, 128)
    found = layers("groups-nested")
    assert (found["a"].offset, found["b"].offset) == ((4, -4), (-3, -2))
    assert found["a"].tint == pytest.approx((1, 0xC0 / 255, 0x80 / 255, 0.75))
    assert found["b"].tint == pytest.approx((0x80 / 255, 0xC0 / 255, 0x80 / 255, 0.6))
    assert not found["never"].shown
    found = layers("image-layer-hidden")
    assert (found["sketch"].shown, found["fog"].tint[3]) == (False, 0.5)
    order = [layer.name for layer in case("layer-order").document.layers]
    assert order == ["ground", "lake", "things", "top", "top"]
    world = case("multi-tileset")
    assert [world.get_tile("ground", x, 0) for x in range(6)] == [3, 108, 5, 102, 7, 104]
    *_, collection = case("collection-gaps").document.tilesets.by_first_gid.values()
    assert list(collection.tiles) == [7, 0, 40]


def test_an_infinite_map_keeps_its_coordinates():
    world = case("infinite-negative")
    assert (world.topology.left, world.topology.top, world.width, world.height) == (
        -16,
        -16,
        64,
        32,
    )
    assert (world.objects[0].x, world.objects[0].y) == (-12.5, -7.5)
    assert world.get_tile("ground", -15, -16) == 2


def test_every_object_shape():
    rect, ellipse, point, polygon, line, label = case("object-shapes").objects
    assert in_pixels(rect.bounds) == [8, 8, 16, 24]
    assert ellipse.contains(1, 0.75) and not ellipse.contains(2.5 / 8, 2.5 / 8)
    assert (point.shape, point.x, point.y) == ("point", 4.5 / 8, 28.25 / 8)
    assert in_pixels(polygon.points) == [[32, 4], [40, 4], [32, 10]]
    assert line.shape == "polyline" and not line.contains(4, 3.1)
    assert label.text == "Old Road"
    (lake,) = case("object-capsule").objects
    assert (lake.shape, lake.opacity) == ("capsule", 0.5)
    assert lake.area * 64 == pytest.approx(20 * 12 + np.pi * 36, rel=0.02)
    assert lake.contains(lake.x + 6 / 8, lake.y + 0.01) and not lake.contains(
        lake.x + 0.1, lake.y + 0.1
    )


def test_tile_objects_stand_where_tiled_shows_them():
    objects = case("tile-objects").objects
    assert [in_pixels(each.bounds) for each in objects] == [
        [0, 0, 8, 8],
        [16, 0, 24, 8],
        [32, 0, 40, 8],
        [0, 16, 16, 32],
        [24, 16, 32, 24],
        [40, 24, 48, 32],
    ]
    drawn = case("tile-objects").top_down()
    for each in objects:
        size = tuple(round(8 * side) for side in each.sprite_size)
        picture = each.sprite.frames[0][0].resize(size, Image.Resampling.NEAREST)
        drawn.alpha_composite(picture, tuple(round(8 * edge) for edge in each.bounds[:2]))
    expected = Image.open(HERE / "cases/tile-objects/expected_objects.png")
    np.testing.assert_allclose(pixels(drawn), pixels(expected), atol=4)


def test_templates():
    town, capital, zone = case("template-tx").objects
    assert (town.name, town.kind, town.x, town.y, town.width) == ("town", "Town", 1, 2, 1)
    assert (town.source.tile.tileset.name, town.source.tile.id) == ("marks", 2)
    assert town.properties == {"size": "small", "inn": True}
    assert (capital.name, capital.properties) == ("Capital", {"size": "large", "inn": True})
    assert (zone.kind, in_pixels(zone.points)) == ("Zone", [[20, 4], [32, 4], [26, 13]])


def test_collision_shapes_are_solid_and_are_not_objects():
    world = case("tile-collision")
    assert [each.name for each in world.objects] == ["start"] and len(world.document.layers) == 3
    points = (6.5, 6.5), (0.5, 0.5), (7.5, 4.5), (3.5, 7.5)
    assert [world.surface_at(x / 8, y / 8).solid for x, y in points] == [True, True, False, False]


def test_every_property_type():
    world = case("props-scalar")
    assert world.properties == {
        **{"yes": True, "no": False, "word": "false", "n": -3, "f": 2.0, "to": 1, "blank": ""},
        **{"sky": (16, 32, 48, 128), "lines": "one\ntwo", "biome": "Forest"},
    }
    sound = world.document.tilesets.tile(3).properties["sound"]
    assert sound == world.path.parent / "sets/step.wav"
    assert case("bom-crlf").properties["lines"] == "one\ntwo"
    assert case("props-list").properties["foes"] == ["slime", 3, [True]]
    assert case("props-unset-colour").properties == {"fog": None, "music": None}
    world = case("props-class")
    holders = world, world.document.tilesets.tile(3), world.document.layers[0], world.objects[0]
    assert [each.properties["loot"] for each in holders] == [LOOT] * 4
    assert world.objects[0].properties["untouched"] == {}


def test_properties_never_collide_with_attributes():
    world = case("props-reserved")
    (door,) = world.objects
    assert (world.width, world.properties["width"]) == (6, "wide")
    assert (world.height, world.document.layers[0].properties["height"]) == (4, 2.5)
    assert (door.id, door.name, door.kind, door.height) == (1, "door", "Warp", 1)
    expected = {"name": "Inn", "type": "shop", "id": "inn-1", "height": 40, "points": 10}
    assert door.properties == expected
    tile = case("props-reserved-tile").document.tilesets.tile(3)
    expected = {"height": 3, "width": 2, "frames": 4, "type": "rock", "id": "hill"}
    assert (tile.kind, tile.properties) == ("Hill", expected | {"source": "spring"})
