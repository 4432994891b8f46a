"""On random maps, the checker reaches what a `World` lets a player reach."""

from dataclasses import replace

import numpy as np
import pytest
from mapkit import TILES, thing, write_map
from PIL import Image

from worldmap.authoring.check.report import check_map
from worldmap.ecs.components.core import Transform
from worldmap.ecs.components.vehicle_kind import WALKER
from worldmap.ecs.navigation.router import Router
from worldmap.ecs.world import World

WIDTH, HEIGHT = 11, 9
CELLS = [(x + 0.5, y + 0.5) for y in range(HEIGHT) for x in range(WIDTH)]


def random_map(folder, seed, letters, things=(), **more):
    random = np.random.default_rng(seed)
    rows = ["".join(row) for row in random.choice(list(letters), (HEIGHT, WIDTH))]
    wrap = ("both", "x", "y", "none")[seed % 4]
    return write_map(folder, rows, things, wrap=wrap, **more)


def fences(seed, count=14):
    random = np.random.default_rng(seed)
    sizes = random.permuted(random.random((count, 2)) * (0.3, 5) + 0.1, axis=1)
    corners = random.random((count, 2)) * (WIDTH, HEIGHT)
    return [thing("collision", *box) for box in np.hstack([corners, sizes]).tolist()]


def position(world):
    at = world.get(world.player, Transform)
    return at.x, at.y


def flood(world, kind, step):
    """Return the points of a fine lattice that the body slides to, asking only if it fits."""
    extent = world.map.topology
    ys, xs = np.mgrid[0:HEIGHT:step, 0:WIDTH:step]
    fits = world.collision.fit(kind, xs, ys).reshape(xs.shape)
    reached, before = np.hypot(xs - position(world)[0], ys - position(world)[1]) < 1e-6, None
    while not np.array_equal(reached, before):
        before, around = reached, np.pad(reached, 1, "wrap")
        around[:, [0, -1]] &= extent.wrap_x
        around[[0, -1]] &= extent.wrap_y
        beside = around[:-2, 1:-1] | around[2:, 1:-1] | around[1:-1, :-2] | around[1:-1, 2:]
        reached = fits & (reached | beside)
    return xs, ys, reached


@pytest.mark.parametrize("seed", range(12))
def test_on_whole_cells_it_walks_just_where_travel_to_goes(tmp_path, seed):
    world = World(random_map(tmp_path, seed, ".....f#~~"))
    foot = check_map(world.map).reach.foot
    assert [bool(foot.covers(*at)) for at in CELLS] == [world.travel_to(*at) for at in CELLS]


@pytest.mark.parametrize("seed", range(16))
def test_among_fences_and_paint_any_body_reaches_just_where_it_fits(tmp_path, seed):
    random, more = np.random.default_rng(seed), {}
    if seed % 3 == 0:
        solid, clear = random.random((2, 31, 37)) < np.array([0.02, 0.5])[:, None, None]
        paint = np.stack([solid, *[np.ones_like(solid)] * 2, ~clear], axis=-1) * np.uint8(255)
        Image.fromarray(paint).save(tmp_path / "paint.png")
        more = {"data_texture": "paint.png"}
    kind = replace(WALKER, size=(0.6, 0.3, 1.0, 1.4, 2.0)[seed % 5])
    things = fences(seed, int(10 / kind.size)) if seed % 7 else ()
    world = World(random_map(tmp_path, seed, "." * 20 + "#", things, **more), kinds=[kind])
    xs, ys, reached = flood(world, kind, 1 / 16)
    assert reached.any()
    assert np.array_equal(check_map(world.map, [kind]).reach.foot.covers(xs, ys), reached)


@pytest.mark.parametrize("seed", range(4))
def test_walking_by_cells_passes_only_from_centre_to_centre(tmp_path, seed):
    world = World(random_map(tmp_path, seed, ".", fences(seed), walking="cells"))
    seen = [position(world)]
    for x, y in seen:
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            there = world.map.topology.wrap(x + dx, y + dy)
            if there not in seen and world.collision.clear_line(WALKER, x, y, dx, dy):
                seen.append(there)
    foot = check_map(world.map).reach.foot
    assert {at for at in CELLS if foot.covers(*at)} == set(seen)


@pytest.mark.parametrize("seed", range(6))
def test_on_hills_it_reaches_all_that_travel_to_does_and_no_cliff_top(tmp_path, seed):
    tiles = TILES | {
        "^": ((0, 0, 0), "crag", {"elevation": 4.0}),
        "n": ((9, 9, 9), "mound", {"elevation": 0.6}),
    }
    world = World(random_map(tmp_path, seed, "." * 12 + "nnn^", tiles=tiles))
    gentle = [
        at
        for at, yes in zip(CELLS, Router(world.collision).open_cells(WALKER).flat, strict=True)
        if yes
    ]
    start = thing("player", *gentle[len(gentle) // 2])
    world = World(random_map(tmp_path, seed, "." * 12 + "nnn^", [start], tiles=tiles))
    foot = check_map(world.map).reach.foot
    routed = [at for at in gentle if world.travel_to(*at)]
    tops = [at for at in CELLS if world.map.surface_at(*at).terrain == "crag"]
    assert routed and all(foot.covers(*at) for at in routed)
    assert tops and not any(foot.covers(*at) for at in tops)


@pytest.mark.parametrize("seed", range(12))
def test_it_lands_just_where_a_rider_can_get_off(tmp_path, seed):
    kind = ("ship", "airship", "boat")[seed % 3]
    docks = {"docks": "forest"} if seed % 2 else {}
    things = [thing("player", 5.5, 4.5), thing("vehicle", 5.5, 4.5, kind_=kind, **docks)]
    letters = "...f#" + ("r" if kind == "boat" else "~") * 8
    world = World(random_map(tmp_path, seed, letters, things))
    reach = check_map(world.map).reach
    walked = {at for at in CELLS if world.travel_to(*at)}

    def board():
        for dx, dy in (
            (0, 0),
            (1, 0),
            (-1, 0),
            (0, 1),
            (0, -1),
            (1, 1),
            (1, -1),
            (-1, 1),
            (-1, -1),
        ):
            x, y = reach.fleets[0].vehicles[0].position
            for heading in range(0, 360, 45) if (x + dx, y + dy) in walked else ():
                world.teleport(x + dx, y + dy)
                world.get(world.player, Transform).heading = heading
                if world.interact():
                    return True
        return False

    sailed = [at for at in CELLS if world.travel_to(*at)] if board() else []
    aboard, shores = world.state(), set()
    for at in sailed:
        for heading in (0,) if kind == "airship" else (0, 90, 180, 270):
            world.load_state(aboard)
            world.teleport(*at)
            world.get(world.traveller, Transform).heading = heading
            if world.interact():
                world.advance(0.1 * (kind == "airship"))
                shores.add(position(world))
    world = World(world.map)
    for shore in shores:
        if shore not in walked:
            world.teleport(*shore)
            walked |= {at for at in CELLS if world.travel_to(*at)}
    assert [at for at in CELLS if reach.fleets[0].covers(*at)] == sailed
    assert {at for at in CELLS if reach.foot.covers(*at)} == walked


@pytest.mark.parametrize("seed", range(8))
def test_pebbles_that_block_nothing_change_nothing_on_hills(tmp_path, seed):
    tiles = TILES | {
        "^": ((0, 0, 0), "crag", {"elevation": 1.6}),
        "o": ((9, 9, 9), "pit", {"elevation": -1.6}),
    }
    answers = []
    for things in ([], [thing("collision", x, 2, 0.125, 0.125) for x in (2, 5)]):
        reach = check_map(random_map(tmp_path, seed, "....^o#", things, tiles=tiles)).reach
        parts = reach.foot.areas.centres
        answers.append((reach.foot.reached[parts].tolist(), reach.stranded()[parts].tolist()))
    assert reach.foot.areas.detail == 8
    assert answers[0] == answers[1]


@pytest.mark.parametrize("seed", range(6))
def test_among_fences_the_room_found_off_centre_is_real_and_complete(tmp_path, seed):
    world = World(random_map(tmp_path, seed, ".....~", fences(seed)))
    reach = check_map(world.map).reach
    roaming, cells = reach.foot.areas, np.arange(WIDTH * HEIGHT)
    found, parts, xs, ys = roaming.off_centre(cells, 0.5 - WALKER.radius)
    assert found.size and world.collision.fit(WALKER, xs, ys).all()
    assert np.array_equal(roaming.parts_at(xs, ys), parts)
    settled = {cell for cell in cells if world.collision.settle(WALKER, *CELLS[cell])}
    assert settled <= {*found, *np.flatnonzero(roaming.centres)}
