import numpy as np
import pytest
from mapkit import thing, write_map

import worldmap
from worldmap.cli import main
from worldmap.core.graph import label_areas


def generated(folder, seed, size=(96, 80)):
    worldmap.new_game(folder, seed, size)
    return folder / "maps" / "world.tmx"


@pytest.mark.parametrize(
    ("seed", "size"),
    [(0, (64, 64)), (33, (64, 64)), (2, (64, 150)), (2**70, (131, 77)), (33, (256, 256))],
)
def test_every_world_is_a_journey_with_nothing_wrong(tmp_path, seed, size):
    report = worldmap.check_map(generated(tmp_path, seed, size))
    assert [str(finding) for finding in report.findings] == []
    assert [kind for kind, places in report.journey if places] == [
        "walker",
        "boat",
        "ship",
        "airship",
    ]
    assert len(report.journey[0][1]) >= 3
    assert (report.map.width, report.map.height) == size


def test_a_seed_gives_the_same_file_and_another_gives_another(tmp_path):
    first, again, other = (
        generated(tmp_path / str(n), s).read_bytes() for n, s in enumerate((5, 5, 6))
    )
    assert first == again != other


def test_a_world_has_ranges_woods_rivers_to_the_sea_and_worse_monsters_further_out(tmp_path):
    world = worldmap.World(generated(tmp_path, 3, (192, 192)))
    world_map, start = world.map, world.get(world.player, worldmap.Transform)
    terrain = np.array([s.terrain for s in world_map.data.surfaces])[world_map.data.cell_ids()]
    assert {"mountain", "hills", "forest", "river", "road", "bridge", "snow", "ocean"} <= set(
        terrain.flat
    )
    assert not world_map.properties["heightmap"]
    assert world_map.heights.high > 5
    waters = label_areas(np.isin(terrain, ["river", "bridge", "water"]), world_map.topology)
    assert np.isin(waters[terrain == "river"], waters[terrain == "water"]).mean() > 0.7
    names = [each.name for each in world_map.objects]
    assert len(set(names)) == len(names)
    assert world_map.regions.at(start.x, start.y)[0].properties["encounters"].startswith("slime")
    assert any("dragon" in each.properties.get("encounters", "") for each in world_map.objects)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--seed 1 --size 63x64", "64 to 2048"),
        ("--seed 1 --size 64x2049", "64 to 2048"),
        ("--seed -1", "from 0"),
        ("--size 64x64", "needs a seed"),
    ],
)
def test_a_bad_seed_or_size_is_refused_and_leaves_nothing(tmp_path, capsys, arguments, cause):
    assert main(["new", str(tmp_path / "game"), *arguments.split()]) == 1
    assert cause in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_progress_rises_to_one(tmp_path):
    shares = []
    worldmap.new_game(tmp_path, 1, (64, 64), progress=shares.append)
    assert shares == sorted(shares)
    assert (len(shares) > 4, shares[-1]) == (True, 1)


def test_check_prints_the_order_of_the_journey(tmp_path, capsys):
    things = [
        thing("player", 0.5, 0.5),
        thing("vehicle", 4.5, 0.5, kind_="airship"),
        thing("vehicle", 2.5, 0.5, kind_="boat"),
        *(
            thing("place", x, 1.5, name=name)
            for x, name in ((1.5, "Home"), (5.5, "Bank"), (9.5, "Isle"))
        ),
    ]
    assert main(["check", str(write_map(tmp_path, ["..rr..~~~.."] * 2, things, wrap="none"))]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[-4:-1] == ["on foot: Home", "then by boat: Bank", "then by airship: Isle"]
