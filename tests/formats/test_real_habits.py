"""Maps as people really write them."""

import contextlib
import json
from pathlib import Path

import pytest
from PIL import Image
from tinymap import GRASS, HIGH, SPARE, frame, hold, listen, props, thing, write_map

import worldmap
from worldmap import MapError, World, load_map

START = thing(1, "player", 5.5, 5.5)


def test_a_faint_tile_object_in_front_of_the_player_is_drawn():
    tree = thing(2, "", 3.5, 7.5, w=4, h=4, gid=2)
    world = World(write_map(START, extra=f'<objectgroup opacity="0.5">{tree}</objectgroup>'))
    assert (frame(world, (320, 180)) != frame(World(write_map(START)), (320, 180))).any()


@pytest.mark.parametrize(("heading", "pitch"), [(0, -60), (90, -90)])
def test_nothing_is_black_beside_a_cliff_at_noon(heading, pitch):
    world = World(write_map(size=24, layers={"Ground": lambda x, y: HIGH if x >= 12 else GRASS}))
    camera = world.camera
    camera.follow, camera.heading, camera.pitch = None, heading, pitch
    camera.x, camera.y, camera.z = 11.2, 5, world.map.height_at(11.2, 5)
    assert frame(world)[..., :3].max(axis=2).min() > 0


def test_what_loads_can_be_drawn():
    with contextlib.suppress(MapError):
        assert frame(World(write_map(camera_heading=1e20))).shape == (90, 160, 4)


def test_a_float_heightmap_spans_height_scale():
    metres = Image.new("F", (4, 4), 0)
    metres.paste(900, (0, 0, 2, 4))
    metres.save("h.tif")
    land = load_map(write_map(heightmap="h.tif", height_scale=4, height_smoothing=0))
    assert max(land.height_at(x, 6) for x in range(12)) == pytest.approx(4, abs=0.5)


@pytest.mark.parametrize(
    ("table", "names"),
    [(False, set()), ("none, ", set()), ("slime 3, wolf 1", {"slime", "wolf"})],
)
def test_an_encounter_table_is_read_as_meant_or_refused(table, names):
    try:
        world = World(write_map(encounters=table, encounter_steps=2))
    except MapError as error:
        assert names and "encounters" in str(error)
    else:
        met = listen(world, "on_encounter")
        hold(world, 0, 1, 30)
        assert set(met) == names


def test_a_tile_that_is_not_used_refuses_nothing():
    assert load_map(write_map(spare=props(Speed=-100))).width == 12


def test_a_missing_picture_that_is_not_used_refuses_nothing():
    path = write_map()
    spare = (
        '<tileset firstgid="9" name="c" tilewidth="16" tileheight="16" tilecount="1" columns="0">'
    )
    spare += '<tile id="0"><image source="gone.png" width="16" height="16"/></tile></tileset>'
    path.write_text(path.read_text().replace("</tileset>", "</tileset>" + spare))
    assert load_map(path).width == 12


def test_plain_spellings_mean_what_they_say():
    world = World(
        write_map(
            START,
            thing(2, "character", 2.5, 2.5, "Ann", heading="down"),
            thing(3, "character", 8.5, 8.5, wander=True),
            wrap=False,
        )
    )
    assert world.get(world.find("Ann"), worldmap.Transform).heading == 180
    assert world.map.surface_at(-1, 5).solid


def test_a_game_can_keep_a_name_for_itself():
    with pytest.raises(MapError, match="ignore"):
        World(write_map(sky="night"))
    assert World(write_map(sky="night", ignore="sky, speed")).map.properties["sky"] == "night"


def test_a_collision_layer_respects_its_tiles_shapes():
    half = '<objectgroup><object id="1" x="0" y="0" width="8" height="16"/></objectgroup>'
    land = load_map(
        write_map(
            spare=half,
            layers={"Ground": lambda x, y: GRASS, "Collision": lambda x, y: SPARE * (x == 1)},
        )
    )
    assert [land.surface_at(x, 0.5).solid for x in (1.25, 1.75)] == [True, False]


def test_an_objects_own_class_gives_its_defaults():
    types = [
        {
            "id": id,
            "type": "class",
            "name": name,
            "useAs": ["tile", "object"],
            "members": [{"name": "gold", "type": "int", "value": gold}],
        }
        for id, name, gold in ((1, "chest", 10), (2, "mimic", 500))
    ]
    Path("g.tiled-project").write_text(json.dumps({"folders": ["."], "propertyTypes": types}))
    path = write_map(thing(1, "mimic", 0, 1, w=1, h=1, gid=SPARE))
    path.write_text(path.read_text().replace('<tile id="5">', '<tile id="5" type="chest">'))
    assert load_map(path).objects[0].properties["gold"] == 500


@pytest.mark.parametrize(
    "table", ["slime=3", "slime x3, wolf", "3 slime", "none, wolf", True, "a | b"]
)
def test_a_table_that_might_be_misread_is_refused_unless_the_game_keeps_the_name(table):
    with pytest.raises(MapError, match=r"encounters.*ignore"):
        World(write_map(encounters=table))
    assert (
        World(write_map(encounters=table, ignore="Encounters")).map.properties["encounters"]
        == table
    )


def test_a_name_that_the_game_keeps_means_nothing_on_a_tile_either():
    layers = {"Ground": lambda x, y: SPARE}
    land = load_map(write_map(spare=props(speed="fast", grip=0.5), layers=layers, ignore="speed"))
    assert (land.surface_at(1, 1).speed, land.surface_at(1, 1).grip) == (1, 0.5)


def test_what_is_unused_and_broken_is_refused_only_when_the_game_uses_it():
    sketch = '<imagelayer name="Sketch" visible="0"><image source="gone.png"/></imagelayer>'
    path = write_map(
        spare=props(speed=-1), extra=f'<tileset firstgid="50" source="gone.tsx"/>{sketch}'
    )
    land = load_map(path)
    for gid, why in ((SPARE, "speed"), (50, "gone.tsx")):
        with pytest.raises(MapError, match=why):
            land.set_tile("Ground", 1, 1, gid)
    with pytest.raises(MapError, match=r"gone\.png"):
        land.set_layer_visible("Sketch", True)
    assert land.edits() == {"tiles": [], "layers": []} and worldmap.check_map(path).findings == []


@pytest.mark.parametrize(("pitch", "fov"), [(-90, 170), (90, 1)])
def test_no_vehicle_takes_the_camera_past_what_can_be_drawn(pitch, fov):
    world = World(
        write_map(START, thing(2, "vehicle", 5.5, 5.5, "cart"), camera_pitch=pitch, camera_fov=fov)
    )
    for _ in range(2):
        assert world.interact()
        hold(world, 0, 1, 2)
        assert frame(world).shape == (90, 160, 4)
