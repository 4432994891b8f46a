import numpy as np
import pytest
from mapkit import TILES, thing, write_map
from viewkit import box_of, patterned_world

from worldmap import Minimap, World, load_map

GRASS, SEA, MARK = (TILES[name][0] for name in ".~x")
PLACE, VEHICLE, PLAYER = (255, 222, 96, 255), (240, 240, 255, 255), (255, 64, 64, 255)


def island(folder, width=120):
    things = [
        thing("player", 2.5, 40.5),
        thing("place", 22.5, 30.5, name="Town"),
        thing("vehicle", 110.5, 50.5, kind_="mount"),
    ]
    return write_map(folder, ["." * (width - 4) + "~~.."] * 80, things)


@pytest.fixture
def world(tmp_path):
    return World(island(tmp_path))


def clear(world, **settings):
    minimap = Minimap(world, **settings)
    minimap.clouds = False
    return minimap


def middle(frame, color):
    left, top, right, bottom = box_of(frame, color, 0)
    return (left + right) / 2, (top + bottom) / 2


def test_it_shows_water_places_vehicles_and_the_player_over_the_seam(world):
    frame = clear(world).render()
    assert frame.shape == (96, 192, 4)
    assert (tuple(frame[10, 120, :3]), tuple(frame[10, 96 - 11, :3])) == (GRASS, SEA)
    assert middle(frame, PLAYER) == pytest.approx((96, 48), abs=1.5)
    assert middle(frame, PLACE) == pytest.approx((96 + 40, 48 - 20), abs=1)
    assert middle(frame, VEHICLE) == pytest.approx((96 - 24, 48 + 20), abs=1)


def test_a_turning_minimap_has_the_cameras_heading_up(world):
    world.camera.heading = 90
    assert middle(clear(world, turning=True).render(), PLACE) == pytest.approx((76, 8), abs=1)


@pytest.mark.parametrize("whole", [False, True])
def test_pick_undoes_project_at_every_zoom(world, whole):
    minimap = Minimap(world, turning=True)
    world.camera.heading, minimap.whole, zooms = 40, whole, set()
    for _ in range(5):
        minimap.step_zoom()
        zooms.add(minimap.zoom)
        assert minimap.pick(*minimap.project(119, 42)) == pytest.approx((119, 42))
    assert len(zooms) == 5
    assert minimap.pick(-1, 5) is None


def test_the_atlas_shows_the_whole_map_once(world):
    minimap = clear(world, size=(400, 160))
    minimap.whole = True
    frame = minimap.render()
    assert frame.shape == (160, 240, 4)
    assert box_of(frame, (*SEA, 255), 0) == (232, 0, 236, 160)


def test_it_looks_further_ahead_the_faster_the_player_goes(world):
    minimap, lags = Minimap(world), []
    for stick in (0, 0.4, 1):
        world.move(0, stick)
        for _ in range(20):
            world.update(0.1)
            minimap.chart()
        lags.append(middle(minimap.render(), PLAYER)[1] - 48)
    assert lags[0] + 1 < lags[1] < lags[2] - 1


def test_it_follows_changed_tiles(world):
    minimap = clear(world)
    minimap.render()
    world.map.set_tile("ground", 12, 40, 7)
    assert tuple(minimap.render()[48, 116, :3]) == MARK


def test_hills_are_shaded_and_clouds_drift(tmp_path):
    flat = clear(patterned_world(tmp_path)).render()
    world = patterned_world(tmp_path, heights=lambda x, y: 2 + 2 * np.sin(x * 4 * np.pi / 37))
    change = clear(world).render()[10, :, 1].astype(int) - flat[10, :, 1]
    assert change.min() < -25 < 15 < change.max()
    minimap = Minimap(world)
    before = minimap.render()
    world.advance(5)
    assert (minimap.render() != before).mean() > 0.1


def test_what_is_unexplored_is_hidden_and_saves_keep_the_rest(tmp_path):
    world = World(island(tmp_path))
    minimap = clear(world, hide_unexplored=True)
    frame = minimap.render()
    assert box_of(frame, PLACE, 0) is None
    assert tuple(frame[48, 80, :3]) == GRASS != tuple(frame[48, 160, :3])
    world.travel_to(30.5, 40.5)
    world.advance(9)
    world.teleport(2.5, 40.5)
    world.save(tmp_path / "save.json")

    resumed = World(island(tmp_path))
    resumed.restore(tmp_path / "save.json")
    minimap = clear(resumed, hide_unexplored=True)
    for _ in ("as saved", "after the author has widened the map"):
        frame = minimap.render()
        assert box_of(frame, PLACE, 0)
        assert tuple(frame[48, 160, :3]) == GRASS != tuple(frame[2, 188, :3])
        resumed.replace_map(load_map(island(tmp_path, 600)))


def test_a_place_hidden_in_tiled_has_no_mark(tmp_path):
    path = island(tmp_path)
    path.write_text(path.read_text().replace('name="Town"', 'name="Town" visible="0"'))
    minimap = clear(World(path))
    assert minimap.known_places() == []
    assert box_of(minimap.render(), PLACE, 0) is None
