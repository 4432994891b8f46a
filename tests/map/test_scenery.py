"""What stands up, as what, and what is left on the ground."""

import numpy as np
import pytest
from mapkit import thing
from townkit import GIDS, GREEN, ROOF, TREE, placed, write_town
from viewkit import aim, box_of, freed

import worldmap
from worldmap import Scenery, World, load_map
from worldmap.authoring.check import check_map
from worldmap.render.textures.debug_ground import DebugGround

SIZE = 12, 10
HAMLET = worldmap.SAMPLE_MAP.parent / "hamlet" / "hamlet.tmx"


def town(folder, *stamps, name="things", layer=None, **properties):
    layers = [(name, placed(SIZE, *stamps), layer or {})]
    return load_map(write_town(folder, layers, **properties))


def standing(world_map):
    cells = np.ndindex(world_map.width, world_map.height)
    return {each for x, y in cells for each in world_map.scenery_at(x + 0.5, y + 0.5)}


def floor(world_map):
    world_map.scenery.prepare(0, 0, max(world_map.width, world_map.height))
    return world_map.ground.tiles[world_map.ground.cells]


def is_all_grass(world_map):
    return (floor(world_map)[..., None].view(np.uint8) == (*GREEN, 255)).all()


def test_a_tree_split_between_layers_is_one_picture_on_its_foot(tmp_path):
    layers = [
        ("World", placed(SIZE, (3, 4, TREE[2:]))),
        ("Above Player", placed(SIZE, (3, 2, TREE[:2]))),
    ]
    world_map = load_map(write_town(tmp_path, layers))
    tree = Scenery(4, 4.5, 2, 3)
    assert world_map.scenery_at(3.1, 2.1) == world_map.scenery_at(4.9, 4.9) == [tree]
    assert standing(world_map) == {tree} and world_map.scenery_at(5.1, 4.5) == []
    assert is_all_grass(world_map)
    assert world_map.top_down().getpixel((64, 48)) == (0, 110, 20, 255)
    painted = world_map.painted()
    assert painted.cells[3, 3] != painted.cells[0, 0]


def test_trees_that_overlap_stay_apart(tmp_path):
    layers = [("back", placed(SIZE, (3, 2, TREE))), ("front", placed(SIZE, (4, 3, TREE)))]
    world_map = load_map(write_town(tmp_path, layers))
    assert {(tree.x, tree.y) for tree in world_map.scenery_at(4.5, 3.5)} == {(4, 4.5), (5, 5.5)}


def test_a_house_of_repeated_tiles_takes_its_door_with_it(tmp_path):
    house = "ABBBC", "DEEEF", "GHHHI"
    layers = [("things", placed(SIZE, (2, 2, house))), ("more", placed(SIZE, (4, 4, "o")))]
    world_map = load_map(write_town(tmp_path, layers))
    assert standing(world_map) == {Scenery(4.5, 4.5, 5, 3)} and is_all_grass(world_map)


def test_a_deep_roof_is_foreshortened(tmp_path):
    [house] = standing(town(tmp_path, (2, 1, ("ABBC", *["DEEF"] * 6, "GHHI")), name="houses"))
    assert (house.y, house.width, house.height) == (8.5, 4, 5.5)


def test_a_fence_stands_in_lengths(tmp_path):
    fence = standing(town(tmp_path, (2, 5, ["====="])))
    assert fence == {Scenery(x + 0.5, 5.5, 1, 1) for x in range(2, 7)}


@pytest.mark.parametrize("name", ["things", "Above Player", "walls"])
@pytest.mark.parametrize("stamp", [("12", "34"), ("ppp", "ppp"), ("pppp",), "ppp", "~"])
def test_ponds_and_paths_lie_flat(tmp_path, stamp, name):
    assert not standing(town(tmp_path, (2, 2, stamp), name=name))


def test_a_roof_whose_walls_are_on_the_ground_lies_flat_with_its_door(tmp_path):
    ground = [row.replace(" ", ".") for row in placed(SIZE, (2, 4, ("GHHI",)))]
    layers = [
        ("doors", placed(SIZE, (3, 4, "o"))),
        ("over", placed(SIZE, (2, 2, ("ABBC", "DEEF")))),
        ("collision", placed(SIZE, (2, 3, ("xxxx", "xxxx")))),
    ]
    assert not standing(load_map(write_town(tmp_path, layers, ground=ground)))


def test_the_author_has_the_last_word(tmp_path):
    tree, pond = (2, 2, TREE), (6, 2, ("12", "34"))
    assert not standing(town(tmp_path, tree, layer={"upright": False}))
    assert not standing(town(tmp_path, tree, infer=False))
    both = {Scenery(3, 4.5, 2, 3), Scenery(7, 3.5, 2, 31 / 16)}
    assert standing(town(tmp_path, tree, pond, layer={"upright": True}, infer=False)) == both
    flat_trees = {letter: {"upright": False} for letter in "abcdef"}
    world_map = town(tmp_path, tree, pond, layer={"upright": True}, tile_properties=flat_trees)
    assert [each.x for each in standing(world_map)] == [7]


def test_a_tile_that_stands_up_from_the_lowest_layer_leaves_no_hole(tmp_path):
    ground = [row.replace(" ", ".") for row in placed(SIZE, (2, 2, TREE))]
    upright = {letter: {"upright": True} for letter in "abcdef"}
    world_map = load_map(write_town(tmp_path, [], ground=ground, tile_properties=upright))
    assert standing(world_map) == {Scenery(3, 4.5, 2, 3)} and is_all_grass(world_map)


def test_a_tree_over_the_seam_is_whole(tmp_path):
    world_map = town(tmp_path, (11, 8, TREE))
    assert standing(world_map) == {Scenery(0, 0.5, 2, 3)} and is_all_grass(world_map)
    assert world_map.scenery_at(-0.5, -0.5) == world_map.scenery_at(0.5, 0.5)


@pytest.mark.parametrize("seed", range(4))
def test_a_changed_map_stands_as_it_would_if_it_were_painted_so(tmp_path, seed):
    random, size = np.random.default_rng(seed), (70, 67)
    kinds = [TREE, ("ABBC", "DEEF", "GHHI"), ("12", "34"), ("===",), ("  ", "  ")]

    def stamps(count):
        spots = random.integers(56, 74, (count, 2)).tolist()  # Over chunks' borders and the seam.
        return [(x, y, kinds[random.integers(len(kinds))]) for x, y in spots]

    first, later = stamps(12), stamps(8)
    changed = load_map(write_town(tmp_path / "a", [("things", placed(size, *first))]))
    floor(changed), changed.painted()
    for left, top, rows in later:
        for y, x in np.ndindex(len(rows), len(rows[0])):
            changed.set_tile("things", left + x, top + y, GIDS[rows[y][x]])
        changed.scenery_at(left, top)
    if seed % 2:
        changed.set_layer_visible("things", False)
        assert is_all_grass(changed)
        changed.set_layer_visible("things", True)
    fresh = load_map(write_town(tmp_path / "b", [("things", placed(size, *first, *later))]))
    assert (floor(changed) == floor(fresh)).all()
    spots = [(x + 0.5, y + 0.5) for x in range(56, 78, 2) for y in range(56, 78)]
    found = [[set(each.scenery_at(*spot)) for spot in spots] for each in (changed, fresh)]
    assert found[0] == found[1] and any(found[0])
    pictures = [plane.tiles[plane.cells] for plane in (changed.painted(), fresh.painted())]
    assert (pictures[0] == pictures[1]).all()


def test_a_felled_tree_stays_felled_in_a_save_and_a_planted_one_comes_with_a_reload(tmp_path):
    path = write_town(tmp_path, [("things", placed(SIZE, (2, 2, TREE)))])
    world = World(path)
    for y, x in np.ndindex(3, 2):
        world.map.set_tile("things", 2 + x, 2 + y, 0)
    world.save("slot.json")
    fresh = World(path)
    assert standing(fresh.map)
    fresh.restore("slot.json")
    assert not standing(fresh.map)
    write_town(tmp_path, [("things", placed(SIZE, (2, 2, TREE), (8, 5, TREE)))])
    fresh.replace_map(load_map(path))
    assert standing(fresh.map) == {Scenery(9, 7.5, 2, 3)}


@pytest.mark.parametrize("heading", [0, 90, 180, 270])
def test_a_house_is_drawn_upright_from_every_side(tmp_path, draw, heading):
    layers = [("things", placed(SIZE, (4, 2, ("ABC", "DEF", "GHI"))))]
    world = freed(World(write_town(tmp_path, layers, [thing("player", 1, 9)], wrap="none")))
    aim(world, x=5.5, y=4.5, heading=heading, pitch=20, distance=12)
    left, top, right, bottom = box_of(draw(world), (*ROOF, 255), 12)
    assert (bottom - top) / (right - left) == pytest.approx(28 / 44, abs=0.08)
    assert (left + right) / 2 == pytest.approx(160, abs=1) and bottom < 90 + 20


def test_animated_tiles_keep_moving(tmp_path, draw):
    path = write_town(tmp_path, [("things", placed(SIZE, (4, 2, TREE)))], wrap="none")
    crown, roof = GIDS["c"] - 1, GIDS["E"] - 1
    frames = "".join(f'<frame tileid="{n}" duration="500"/>' for n in (crown, roof))
    tile = f'<tile id="{crown}" type="">'
    path.write_text(path.read_text().replace(tile, f"{tile}<animation>{frames}</animation>"))
    world = freed(World(path))
    aim(world, x=5, y=4.5, pitch=20, distance=12)
    assert box_of(draw(world), (*ROOF, 255), 12) is None
    for _ in range(3):
        world.update(0.2)
    left, top, right, bottom = box_of(draw(world), (*ROOF, 255), 12)
    assert bottom - top == pytest.approx(right - left, abs=2)


def test_the_debug_overlay_outlines_scenery(tmp_path):
    plane = DebugGround(town(tmp_path, (2, 2, TREE))).plane_around(5, 5)
    picture = np.block([[plane.tiles[tile] for tile in row] for row in plane.cells])
    white = picture == 0xFFFFFFFF
    assert white[32:80, 32:64].sum() == white.sum() == 32 * 48 - 28 * 44


def test_our_own_maps_have_nothing_to_guess():
    assert check_map(worldmap.SAMPLE_MAP).inferred == {}


def test_check_says_what_it_inferred_about_the_hamlet():
    report = check_map(HAMLET)
    assert report.findings == [] and report.as_json()["inferred"] == {
        "walls": ["layer 'Obstacles'"],
        "hidden marks": ["layer 'Obstacles'"],
        "the start": ["object 1, 'Spawn Point'"],
        "scenery (37 standing)": ["layer 'World'", "layer 'Above Player'"],
    }


def test_a_layer_that_is_offset_by_a_cell_stands_where_it_shows(tmp_path):
    layers = [
        ("back", placed(SIZE, (2, 2, ("ABC", "DEF", "GHI")))),
        ("signs", placed(SIZE, (3, 2, "o"))),
    ]
    path = write_town(tmp_path, layers)
    path.write_text(path.read_text().replace('name="signs"', 'name="signs" offsety="-16"'))
    world_map = load_map(path)
    assert world_map.scenery_at(3.5, 1.5) == [Scenery(3.5, 1.5, 1, 1)]
    assert world_map.scenery_at(3.5, 2.5) == [Scenery(3.5, 4.5, 3, 3)]


def test_upright_wins_though_the_rest_of_the_picture_is_painted_like_the_ground(tmp_path):
    layers = [("things", placed(SIZE, (2, 2, ("EE", "HH"))))]
    ground = ["B" * SIZE[0]] * SIZE[1]
    upright = {"H": {"upright": True}}
    world_map = load_map(write_town(tmp_path, layers, ground=ground, tile_properties=upright))
    assert standing(world_map) == {Scenery(2.5, 3.5, 1, 2), Scenery(3.5, 3.5, 1, 2)}
