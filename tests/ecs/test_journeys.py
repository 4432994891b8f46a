import numpy as np
import pytest
from journeys import Log, at, go, hold, spot, vehicle, world_of
from mapkit import thing

from worldmap.ecs.components.core import Body, Transform
from worldmap.ecs.components.vehicle_kind import VehicleKind
from worldmap.ecs.world import World, resources_of


def test_a_whole_adventure(tmp_path):
    rows = ["~" * 30] * 2 + ["~........~~~~~~~#.......#~~~~~"] * 6
    rows[2] = rows[7] = "~........~~~~~~~#########~~~~~"
    rows[4] = "~........~~~.~~~#.......#~~~~~"
    things = [
        vehicle("mount", 3.5, 4.5),
        vehicle("ship", 9.5, 4.5),
        vehicle("airship", 12.5, 4.5),
        thing("place", 22, 4, 1, 1, name="Hidden Town"),
        thing("region", 16, 2, 9, 6, name="Vale", encounters="wolf", encounter_steps=6),
    ]
    world = world_of(tmp_path, rows, (1.5, 4.5), things)
    log = Log(world)

    assert go(world, 3.5, 4.5) and world.interact()
    assert go(world, 7.5, 4.5) and world.interact()
    hold(world, 1, 0, 1)
    assert world.interact() and go(world, 9.5, 1.0)
    hold(world, -1, 0, 4.5)
    assert 0 < at(world).x < 9.5  # Westward past the seam, and past where it set out.
    assert go(world, 11.5, 5.5) and not world.interact()
    assert go(world, 12.5, 3.4) and not world.interact()  # The airship fills the islet.
    world.map.set_tile("ground", 12, 5, 1)
    assert go(world, 12.5, 6.5) and world.interact()
    assert go(world, 12.5, 4.5) and world.interact()
    assert go(world, 18.5, 4.5) and world.interact()
    world.advance(2)
    assert [v.kind for v in log.of("on_disembark")] == ["mount", "ship", "airship"]
    assert go(world, 22.5, 4.5) and log.names("on_enter_place") == ["Hidden Town"]
    assert go(world, 17.5, 6.5) and go(world, 23.5, 6.5)
    assert set(log.names("on_encounter")) == {"wolf"}

    world.save(tmp_path / "save.json")
    resumed = World(tmp_path / "map.tmx")
    resumed.restore(tmp_path / "save.json")
    assert spot(resumed, resumed.find("ship")) == pytest.approx((12.5, 6.5), abs=0.02)
    for each in (world, resumed):
        hold(each, -1, 1, 2)
    assert resumed.state() == world.state()


MAY_CROSS = {
    "walker": ".fi", "mount": ".fi", "cart": ".fi", "boat": "r", "ship": "~", "airship": ".fi#~r",
}  # fmt: skip


@pytest.mark.parametrize("seed", range(12))
def test_no_input_puts_a_body_where_it_may_not_be(tmp_path, seed):
    random = np.random.default_rng(seed)
    width, height = random.integers(7, 14, 2).tolist()
    cells = random.choice(list("....fi#~~r"), (height, width))
    cells[0, :3] = list(".~r")
    things = [vehicle(kind, *random.uniform(0, 7, 2).tolist()) for kind in list(MAY_CROSS)[1:]]
    things += [thing("character", *random.uniform(0, 7, 2).tolist(), wander=5) for _ in range(seed)]
    fence = thing("collision", 4.5, 1, 0.125, 3)
    world = world_of(
        tmp_path, ["".join(row) for row in cells], None, things + [fence] * (seed % 2), seed,
        wrap=["both", "x", "y", "none"][seed % 4], walking=["free", "free", "cells"][seed % 3],
    )  # fmt: skip
    log = Log(world)
    with world.activate():
        bodies = [
            (kind, t)
            for _, kind, t, _ in resources_of(world).context.query(VehicleKind, Transform, Body)
        ]

    for _ in range(250):
        x, y = random.uniform(-2, 15, 2).tolist()
        match random.integers(8):
            case 0:
                world.interact()
            case 1:
                world.travel_to(x, y)
            case 2:
                world.teleport(*spot(world, world.find(random.choice(list(MAY_CROSS)[1:]))))
                world.interact()
            case 3:
                world.get(world.traveller, Body).pace = random.choice([1, 1, 30]).item()
                world.load_state(world.state())
            case _:
                world.move(x - 6.5, y - 6.5)
        world.update(random.uniform(0, 0.15))
        for kind, t in bodies:
            if t is at(world) and world.vehicle:
                continue
            for dx, dy in [(-1, -1), (-1, 1), (1, -1), (1, 1), (0, 0)]:
                px, py = t.x + dx * kind.radius, t.y + dy * kind.radius
                assert cells[int(py // 1) % height, int(px // 1) % width] in MAY_CROSS[kind.name]
                assert world.map.surface_at(px, py).terrain != "edge"
                assert not kind.rests_on_land or not world.map.surface_at(px, py).solid
    assert log.of("on_board")
