"""`check` finds each fault, names its object and cell, and is silent about sound maps."""

import json

import numpy as np
import pytest
from mapkit import thing, write_map
from PIL import Image

from worldmap.authoring.check.picture import GAP, STRANDED, TITLE
from worldmap.authoring.check.report import check_map
from worldmap.cli import main
from worldmap.ecs.components.vehicle_kind import VehicleKind
from worldmap.ecs.world import World
from worldmap.paths import MAPS

ISLANDS = [
    "~~~~~~~~~~~~~~~~",
    "~...~~~...~#####",
    "~...~~~...~#...#",
    "~...~~~...~#####",
    "~~~~~~~~~~~~~~~~",
]
START = thing("player", 1.5, 1.5)
FAR_TOWN = thing("place", 8, 2, 1, 1, name="Far")
SHRINE = thing("place", 13.5, 2.5, name="Shrine")
SHIP = thing("vehicle", 4.5, 2.5, name="Gull", kind_="ship")
GRASS = {".": ((40, 160, 60), "grass", {})}


def found(folder, rows, things, **properties):
    report = check_map(write_map(folder, rows, things, **{"wrap": "none"} | properties))
    return [(each.code, each.name, each.cell) for each in report.findings]


# The Duskland is checked through the door that leads to it.
@pytest.mark.parametrize(
    "path", sorted(set(MAPS.rglob("*.tmx")) - {MAPS / "duskland.tmx"}), ids=lambda path: path.name
)
def test_every_shipped_map_is_clean(path):
    assert [str(each) for each in check_map(path).findings] == []


def test_a_start_in_the_sea_or_in_a_cell_of_its_own_is_blocked(tmp_path):
    wet = [thing("player", 5.5, 2.5, name="Hero")]
    assert found(tmp_path, ISLANDS, wet) == [("blocked-start", "Hero", (5, 2))]
    assert found(tmp_path, ["###", "#.#", "###"], [START]) == [("blocked-start", "", (1, 1))]
    assert found(tmp_path, ["###"] * 3, []) == [("blocked-start", "", (1, 1))]


def test_a_one_cell_island_with_a_ship_is_a_fair_start(tmp_path):
    ship = thing("vehicle", 2.5, 1.5, kind_="ship")
    assert found(tmp_path, ["~~~", "~.~", "~~~"], [START, ship]) == []


def test_a_second_start_is_pointed_out(tmp_path):
    things = [START, thing("player", 2.5, 2.5)]
    assert found(tmp_path, ISLANDS, things) == [("extra-start", "", (2, 2))]


def test_a_ship_cannot_move_on_land_in_a_puddle_or_without_speed(tmp_path):
    rows = ["......", "...~.~", ".....~"]
    for x, more in ((2.5, {}), (3.5, {}), (5.5, {"speed": 0.0})):
        ship = thing("vehicle", x, 1.5, name="Gull", kind_="ship", **more)
        assert found(tmp_path, rows, [START, ship]) == [("stuck-vehicle", "Gull", (int(x), 1))]


def test_a_chain_of_ship_and_airship_opens_the_world(tmp_path):
    things = [START, FAR_TOWN, SHRINE]
    far, shrine = ("unreachable-place", "Far", (8, 2)), ("unreachable-place", "Shrine", (13, 2))
    airship = thing("vehicle", 9.5, 3.5, name="Kite", kind_="airship")
    assert found(tmp_path, ISLANDS, things) == [far, shrine]
    assert found(tmp_path, ISLANDS, [*things, SHIP]) == [shrine]
    no_ship = [far, shrine, ("unreachable-vehicle", "Kite", (9, 3))]
    assert found(tmp_path, ISLANDS, [*things, airship]) == no_ship
    assert found(tmp_path, ISLANDS, [*things, airship, SHIP]) == []


def test_a_place_at_sea_fires_for_a_ship_but_not_for_an_airship(tmp_path):
    things = [START, thing("place", 6.5, 0.5, name="Wreck")]
    airship = thing("vehicle", 2.5, 2.5, kind_="airship")
    assert found(tmp_path, ISLANDS, [*things, SHIP]) == []
    assert found(tmp_path, ISLANDS, [*things, airship]) == [("unreachable-place", "Wreck", (6, 0))]


def test_a_door_in_a_wall_must_be_one_to_knock_at(tmp_path):
    rows = ["...#", "...#"]
    assert found(tmp_path, rows, [START, thing("place", 3, 0, 1, 1, interact=True)]) == []
    assert found(tmp_path, rows, [START, thing("place", 3, 0, 1, 1)]) != []


def test_the_seam_leads_round_a_wall(tmp_path):
    rows, things = ["...#...."] * 3, [START, thing("place", 5.5, 1.5)]
    assert found(tmp_path, rows, things, wrap="x") == []
    assert found(tmp_path, rows, things, wrap="y") == [("unreachable-place", "", (5, 1))]


def test_an_infinite_map_keeps_its_negative_cells(tmp_path):
    things = [
        thing("player", -14.5, -14.5),
        thing("vehicle", -11.5, -13.5, kind_="ship"),
        thing("collision", -15, -13, 0.2, 0.2),
        thing("place", -7.5, -13.5),
        thing("place", -2.5, -13.5, name="Shrine"),
    ]
    path = write_map(tmp_path, ISLANDS, things, wrap="none")
    text = path.read_text().replace("<map ", '<map infinite="1" ')
    text = text.replace('"csv">', '"csv"><chunk x="-16" y="-16" width="16" height="5">')
    path.write_text(text.replace("</data>", "</chunk></data>"))
    assert [(each.name, each.cell) for each in check_map(path).findings] == [("Shrine", (-3, -14))]


def test_a_ship_with_no_dock_strands_its_rider(tmp_path):
    ship = thing("vehicle", 4.5, 2.5, name="Gull", kind_="ship", docks="pier")
    assert found(tmp_path, ISLANDS, [START, ship]) == [("stranded", "Gull", (4, 2))]


def test_a_game_can_give_its_own_kinds(tmp_path):
    path = write_map(
        tmp_path, ISLANDS, [START, FAR_TOWN, thing("vehicle", 4.5, 2.5, kind_="raft")], wrap="none"
    )
    assert check_map(path).errors == 2
    assert check_map(path, [VehicleKind("raft", terrain="sea")]).findings == []


def hollow(folder, depth, *things):
    tiles = GRASS | {"o": ((0, 0, 0), "pit", {"elevation": -depth})}
    rows = ["." * 12] * 2 + ["......oooo.."] * 4 + ["." * 12] * 2
    return write_map(folder, rows, [START, *things], tiles=tiles)


@pytest.mark.parametrize(("depth", "trapped"), [(0.8, False), (3.0, True)])
def test_a_pit_is_reported_just_when_the_player_cannot_climb_out(tmp_path, depth, trapped):
    path = hollow(tmp_path, depth, thing("place", 7.5, 3.5))
    world = World(path)
    world.teleport(4.5, 3.5)
    world.move(1, 0)
    world.advance(2.2)
    assert (world.map.surface_at(world.camera.x, world.camera.y).terrain == "pit") == trapped
    findings = check_map(path).findings
    assert [each.code for each in findings] == ["stranded"] * trapped
    assert all(world.map.surface_at(*each.cell).terrain == "pit" for each in findings)


def test_an_airship_saves_from_a_pit_only_if_it_is_parked_there(tmp_path):
    inside, outside = (thing("vehicle", x, 3.5, kind_="airship") for x in (7.5, 2.5))
    assert check_map(hollow(tmp_path, 3.0, inside)).findings == []
    assert [f.code for f in check_map(hollow(tmp_path, 3.0, outside)).findings] == ["stranded"]


def test_a_plateau_cannot_be_climbed(tmp_path):
    findings = check_map(hollow(tmp_path, -3.0, thing("place", 7.5, 3.5))).findings
    assert [each.code for each in findings] == ["unreachable-place"]


@pytest.mark.parametrize(
    ("things", "properties", "meant"),
    [
        ([], {"wrpa": "x"}, "wrap"),
        ([], {"fog_colour": "red"}, "fog_color"),
        ([], {"heightScale": 2}, "height_scale"),
        ([thing("region", 1, 1, 2, 2, encounter="slime")], {}, "encounters"),
        ([thing("region", 1, 1, 2, 2, encounters_gras="slime")], {}, "encounters_grass"),
        ([thing("plcae", 2, 2)], {}, "place"),
        ([thing("vehicle", 2.5, 2.5, kind_="airhsip")], {}, "airship"),
        ([thing("vehicle", 2.5, 2.5, kind_="mount", sped=3)], {}, "speed"),
        ([thing("vehicle", 2.5, 2.5, knd="mount")], {}, "kind"),
        ([thing("vehicle", 2.5, 2.5, kind_="mount", terrain="land, rivr")], {}, "river"),
    ],
)
def test_a_slip_is_given_the_nearest_name(tmp_path, things, properties, meant):
    report = check_map(write_map(tmp_path, ["...."] * 4, [START, *things], **properties))
    (slip,) = (each for each in report.findings if each.code == "misspelt")
    assert slip.message.endswith(f"Did you mean {meant!r}?")


def test_a_slip_on_a_tile_names_a_cell_that_has_it(tmp_path):
    tiles = GRASS | {"#": ((0, 0, 0), "rock", {"soild": True})}
    assert found(tmp_path, ["....", "...#"], [START], tiles=tiles) == [("misspelt", "", (3, 1))]


def test_a_games_own_names_pass(tmp_path):
    things = [thing(kind, 2, 2, sold=True) for kind in ("bridge", "palace", "player2", "chest")]
    things.append(thing("place", 2.5, 2.5, music="town", shop=True, Interact=True))
    assert found(tmp_path, ["...."] * 4, [START, *things], music="a", grid=1, seed=2) == []


def test_land_cut_off_by_the_seam_is_found_and_a_coast_across_it_is_not(tmp_path):
    cut = ["....~~~~"] * 8
    assert found(tmp_path, cut, [START], wrap="both") == [("seam", "", (0, 0))]
    assert found(tmp_path, cut, [START], wrap="y") == []
    y, x = np.mgrid[:40, :40]
    island = np.where(np.hypot(x - 20, y - 20) < 13.3, ".", "~")
    for shift in range(40):
        rows = ["".join(row) for row in np.roll(island, shift, axis=1)]
        assert found(tmp_path, rows, [], wrap="both") == []


def test_a_road_that_ends_on_the_seam_is_found_by_its_colour_alone(tmp_path):
    tiles = GRASS | {"=": ((200, 160, 90), "grass", {})}
    rows = ["....=..."] * 10 + ["........"] * 20
    assert found(tmp_path, rows, [START], wrap="both", tiles=tiles) == [("seam", "", (4, 0))]


def test_errors_fail_the_command_unless_ignored_and_warnings_do_not(tmp_path, capsys):
    path = str(write_map(tmp_path, ISLANDS, [START, FAR_TOWN], wrap="none", skyy="x", wrpa="x"))
    assert main(["check", path]) == 1
    assert "error: place 'Far' (object 2) at cell (8, 2): no chain" in capsys.readouterr().out
    assert main(["check", path, "--json", "--ignore", "far"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["errors"], [each["code"] for each in report["findings"]]) == (0, ["misspelt"])


def test_a_map_that_cannot_open_is_reported_in_json_too(tmp_path, capsys):
    path = str(write_map(tmp_path, ISLANDS, wrap="sideways"))
    assert main(["check", path]) == 1
    assert "sideways" in capsys.readouterr().err
    assert main(["check", path, "--json", "--ignore", "cannot-open"]) == 1
    assert json.loads(capsys.readouterr().out)["findings"][0]["code"] == "cannot-open"


def test_the_picture_lights_what_is_reached_and_marks_traps(tmp_path):
    out = tmp_path / "reach.png"
    main(["check", str(write_map(tmp_path, ISLANDS, [START, SHIP])), "--picture", str(out)])
    pixels, cell = np.asarray(Image.open(out)).astype(int), 512 // 16

    def coloured(panel, x, y):
        return np.ptp(pixels[TITLE + y * cell + 2, GAP + panel * (512 + GAP) + x * cell + 2]) > 0

    assert [coloured(0, *at) for at in ((8, 2), (5, 2), (13, 2))] == [True, False, False]
    assert [coloured(1, *at) for at in ((8, 2), (5, 2))] == [False, True]
    main(["check", str(hollow(tmp_path, 3.0)), "--picture", str(out)])
    assert Image.open(out).getpixel((GAP + 7 * 42, TITLE + 3 * 42)) == STRANDED


def test_the_picture_does_not_ring_the_faults_of_other_maps(tmp_path):
    door = thing("place", 2, 2, 1, 1, name="Door", to="cave/map.tmx")
    path, pictures = write_map(tmp_path, ISLANDS, [START, door]), []
    for things in [START], [START, FAR_TOWN]:
        write_map(tmp_path / "cave", ISLANDS, things)
        main(["check", str(path), "--picture", str(tmp_path / "reach.png")])
        pictures.append((tmp_path / "reach.png").read_bytes())
    assert check_map(path).errors == 1 and pictures[0] == pictures[1]
