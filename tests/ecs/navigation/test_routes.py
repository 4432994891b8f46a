import heapq
import math
from itertools import pairwise

import numpy as np
import pytest
from journeys import Log, at, field, go, hold, spot, vehicle, world_of
from mapkit import thing, write_map

from worldmap import World
from worldmap.ecs.components.core import Body, Route, Transform
from worldmap.ecs.navigation.dijkstra import DIRECTIONS, cheapest_way, mark_borders
from worldmap.ecs.navigation.search import Search

approx = pytest.approx
MAZE = [".#.....", ".#.###.", ".#.#...", ".#.#.##", "...#..."]


@pytest.mark.parametrize("kind", [None, "mount", "cart"])
@pytest.mark.parametrize("ground", ".i")
def test_a_route_threads_a_maze(tmp_path, kind, ground):
    rows = [row.replace(".", ground) for row in MAZE]
    things = [vehicle(kind, 0.5, 0.5)] if kind else []
    world = world_of(tmp_path, rows, (0.5, 0.5), things, wrap="none")
    world.interact()
    assert go(world, 6.4, 4.5)
    world.update(1)
    assert spot(world) == approx((6.4, 4.5), abs=0.02)


def test_a_route_takes_the_seam_whether_it_is_the_short_way_or_the_only_way(tmp_path):
    world = world_of(tmp_path, ["....#" + "." * 35], (1.5, 0.5), wrap="x")
    assert go(world, 38.5, 0.5) and world.time < 1
    world.teleport(3.5, 0.5)
    assert go(world, 5.5, 0.5) and world.time == approx(41 / 4, abs=0.5)


def test_a_route_goes_round_slow_ground(tmp_path):
    world = world_of(tmp_path, [".ffffffff.", ".........."], (0.5, 0.5), wrap="none")
    log = Log(world)
    assert go(world, 9.5, 0.5)
    assert world.time < 3 and log.of("on_terrain_change") == ["grass"]


def test_there_is_no_way_onto_the_sea_or_to_an_island(tmp_path):
    world = world_of(tmp_path, ["..~.~"], (0.5, 0.5))
    log = Log(world)
    assert not world.travel_to(2.5, 0.5) and not world.travel_to(3.5, 0.5)
    assert log.of("on_refuse") == ["There is no way there."] * 2


def test_a_route_finds_the_gate_in_a_thin_fence(tmp_path):
    fence = [thing("collision", 10, 0, 0.125, 25), thing("collision", 10, 26, 0.125, 4)]
    world = world_of(tmp_path, field(20, 30), (8.5, 2.5), fence, wrap="none")
    assert go(world, 12.5, 2.5) and world.time > 2 * 23 / 4
    shut = world_of(tmp_path, field(20, 25), (8.5, 2.5), fence, wrap="none")
    assert not shut.travel_to(12.5, 2.5)


def test_a_wide_vehicle_takes_the_wide_gap(tmp_path):
    rows = [*field(12, 3), "#.######...#", *field(12, 3)]
    world = world_of(
        tmp_path, rows, (1.5, 1.5), [vehicle("mount", 1.5, 1.5, size=2.0)], wrap="none"
    )
    world.interact()
    assert go(world, 1.5, 5.5) and world.time > 2


def test_a_route_is_replanned_round_a_new_wall_and_the_stick_cancels_it(tmp_path):
    world = world_of(tmp_path, field(9, 3), (0.5, 0.5), wrap="none")
    log = Log(world)
    world.travel_to(8.5, 0.5)
    world.map.set_tile("ground", 4, 0, 2)
    world.advance(8)
    world.travel_to(0.5, 0.5)
    hold(world, 0, -1, 1)
    assert log.of("on_route_end") == [(world.player, True), (world.player, False)]
    assert spot(world) == approx((8.5, 2.7), abs=0.002)


def test_characters_wander_patrol_and_follow_routes(tmp_path):
    things = [
        thing("character", 5.5, 5.5, name="hen", wander=2),
        thing("character", 10.5, 2.5, name="guard", points=[(0, 0), (4, 0), (4, 4)], speed=4.0),
    ]
    world = world_of(tmp_path, field(20), (18.5, 18.5), things)
    courier = world.spawn(1.5, 15.5, Body())
    assert world.travel_to(9.5, 12.5, courier)
    strays, corners = [], []
    for _ in range(400):
        world.update(0.05)
        strays.append(math.dist(spot(world, world.find("hen")), (5.5, 5.5)))
        guard = at(world, world.find("guard"))
        corners += [
            n
            for n, c in enumerate([(10.5, 2.5), (14.5, 2.5), (14.5, 6.5)])
            if math.dist(c, (guard.x, guard.y)) < 0.3
        ]
    assert 0.5 < max(strays) <= 2
    assert [a for a, b in pairwise(corners) if a != b][:6] == [0, 1, 2, 1, 0, 1]
    assert spot(world, courier) == approx((9.5, 12.5))


def test_a_standing_guard_holds_the_pass_until_sent_away(tmp_path):
    guard = thing("character", 3.5, 0.5, name="guard")
    world = world_of(tmp_path, ["." * 9, "###" + "#" * 5 + "."], (0.5, 0.5), [guard], wrap="none")
    hold(world, 1, 0, 3)
    assert spot(world, world.find("guard")) == (3.5, 0.5) and at(world).x < 3.2
    hold(world, 0, 0, 0.1)
    world.travel_to(8.5, 1.5, world.find("guard"))
    world.advance(6)
    assert go(world, 7.5, 0.5) and world.get(world.find("guard"), Body).parked


@pytest.mark.parametrize("seed", range(25))
def test_the_search_is_as_cheap_as_a_plain_dijkstra(seed):
    random = np.random.default_rng(seed)
    rows, columns = random.integers(3, 24, 2)
    free, costs = random.random((rows, columns)) > 0.45, random.choice([8, 16, 40], (rows, columns))
    exits = sum(
        (free & np.roll(free, (-dy, -dx), (0, 1))) << n for n, (dx, dy) in enumerate(DIRECTIONS)
    )
    start, end = random.choice(np.flatnonzero(free), 2).tolist()

    def moves(cell):
        for dx, dy in DIRECTIONS:
            other = (cell // columns + dy) % rows * columns + (cell + dx) % columns
            if free.flat[other]:
                yield other, (17 if dx and dy else 12) * (costs.flat[cell] + costs.flat[other]) / 2

    least, queue = {}, [(0, start)]
    while queue:
        cost, cell = heapq.heappop(queue)
        if cell not in least:
            least[cell] = cost
            for other, more in moves(cell):
                heapq.heappush(queue, (cost + more, other))

    work = cheapest_way(mark_borders(exits.astype(np.uint8)), costs.astype(np.uint8), start, end)
    search = Search(work, lambda: None)
    assert search.run(math.inf)
    way = search.points
    assert (way is None) == (end not in least)
    if way:
        assert (way[0], way[-1]) == (start, end)
        assert sum(dict(moves(a))[b] for a, b in pairwise(way)) == least[end]


@pytest.mark.parametrize("kind", [None, "mount"])
@pytest.mark.parametrize("distance", [0.7, 1, 2.3, 5])
def test_a_traveller_arrives_facing_the_way_that_they_came(tmp_path, kind, distance):
    world = World(write_map(tmp_path, ["." * 20] * 20, [thing("player", 5.5, 5.5)]))
    if kind:
        world.spawn_vehicle(kind, 5.5, 5.5)
        world.interact()
    world.travel_to(5.5, 5.5 + distance)
    world.advance(4)
    assert world.get(world.player, Transform).heading == pytest.approx(180)


@pytest.mark.parametrize("corner", ["#.", ".#"])
def test_a_route_never_cuts_a_corner(tmp_path, corner):
    rows = ["#" * 6, f"#.{corner[1]}###", f"#{corner[0]}.###", "#" * 6]
    world = world_of(tmp_path, rows, (1.5, 1.5))
    assert world.travel_to(2.5, 2.5)
    way_round = (2.5, 1.5) if corner == "#." else (1.5, 2.5)
    assert world.get(world.player, Route).points == [way_round, (2.5, 2.5)]
