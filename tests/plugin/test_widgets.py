import time

import arcade
import numpy as np
import pytest
from arcade import key
from mapkit import TILES, thing, write_map
from PIL import Image
from viewkit import MAGENTA, aim, box_of, difference, patterned_world

from worldmap import STYLE, ArcadeRenderer, Labels, Route, Transform, World, WorldMapView, effects
from worldmap.plugin.playtest import PlaytestView


def shot(view):
    view.on_draw()
    return np.asarray(arcade.get_image().convert("RGBA"))


def labelled(labels):
    labels.renderer.draw()
    labels.draw()
    return np.asarray(arcade.get_image().convert("RGBA"))


def field(folder, rows=("." * 60,) * 60, **properties):
    things = [thing("player", 30.5, 30.5), thing("region", 20, 20, 12, 20, name="Vale")]
    return write_map(folder, rows, things, sky="gradient", **properties)


def shown(window, view):
    window.show_view(view)
    return view


def test_a_pinned_sprite_is_at_its_point_until_a_hill_or_the_horizon_hides_it(tmp_path, window):
    world = patterned_world(
        tmp_path, (64, 200), heights=lambda x, y: 6 * np.exp(-((y - 25) ** 2) / 9)
    )
    aim(world, x=32.0, y=40.0, z=0.0, pitch=10)
    labels = Labels(world, ArcadeRenderer(world))
    pin = labels.pin(arcade.SpriteSolidColor(10, 10, color=MAGENTA), 34, 35, lift=1)
    left, top, right, bottom = box_of(labelled(labels))
    expected = labels.renderer.project(34, 35, 1)
    assert ((left + right) / 2, 360 - (top + bottom) / 2) == pytest.approx(expected, abs=1)
    pin.y = 12
    assert box_of(labelled(labels)) is None
    pin.lift = 11
    assert box_of(labelled(labels))

    flat = World(field(tmp_path))
    labels = Labels(flat, ArcadeRenderer(flat))
    labels.pin(STYLE.text("Far", 20, color=MAGENTA), 30, 2)
    assert box_of(labelled(labels))
    flat.effects.append(effects.Globe(15))
    assert box_of(labelled(labels)) is None


@pytest.mark.parametrize("name", ["<b>{color (255,0,0,255)}&amp;</b>", "Дальний Ωμέγα"])
def test_a_places_name_is_shown_as_plain_text(tmp_path, window, name):
    things = [thing("player", 30.5, 30.5), thing("place", 30.5, 26.5, name=name)]
    world = World(write_map(tmp_path, ["." * 60] * 60, things, sky="gradient"))
    labels = Labels(world, ArcadeRenderer(world), places_within=0)
    bare = labelled(labels)
    labels.places_within = 10
    columns = np.nonzero(difference(bare, labelled(labels)))[1]
    plain_width = arcade.Text(
        name, 0, 0, font_size=14, font_name="Liberation Serif", bold=True
    ).content_width
    assert 0 < np.ptp(columns) - plain_width < 16
    assert (columns.min() + columns.max()) / 2 == pytest.approx(320, abs=2)


@pytest.mark.parametrize("symbol", [key.M, key.TAB])
def test_a_click_on_the_minimap_or_the_atlas_travels_there(tmp_path, window, symbol):
    view = shown(window, WorldMapView(field(tmp_path)))
    bare = shot(view)
    view.on_key_press(symbol, 0)
    widget = view.hud.minimap
    assert difference(shot(view), bare).any()
    right, down = widget.minimap.project(45.5, 20.5)
    view.on_mouse_press(
        widget.rect.left + right, widget.rect.top - down, arcade.MOUSE_BUTTON_LEFT, 0
    )
    assert view.world.get(view.world.player, Route).points[-1] == pytest.approx((45.5, 20.5))
    if symbol == key.M:  # A pick closes the atlas.
        view.on_key_press(symbol, 0)
    assert (shot(view) == bare).all()


def test_one_key_paints_the_data_on_the_ground_and_takes_it_off_again(tmp_path, window):
    rows = ["." * 60] * 32 + ["." * 27 + "ii..##" + "." * 27] * 2 + ["." * 60] * 26
    view = shown(window, WorldMapView(field(tmp_path, rows)))
    bare = shot(view)
    view.on_key_press(key.F3, 0)
    shot(view)
    frame = shot(view)
    for color, x in (((255, 32, 32, 255), 32), ((0, 255, 255, 255), 28)):
        left, _, right, _ = box_of(frame[190:], color, 0)
        assert left < view.renderer.project(x, 33)[0] < right < left + 130
    assert "grass  grip 1.00" in view.hud.debug.readings()
    assert "regions Vale" in view.hud.debug.readings()
    view.on_key_press(key.F3, 0)
    shot(view)
    assert (shot(view) == bare).all()


def test_the_tuner_prints_properties_that_give_the_same_camera(tmp_path, window, capsys):
    view = shown(window, PlaytestView(World(path := field(tmp_path)), "gl"))
    for symbol in (key.T, key.KEY_2, key.KEY_3, key.X):
        view.on_key_press(symbol, 0)
    for _ in range(4):
        view.on_update(0.1)
    view.on_draw()
    view.on_key_press(key.T, 0)
    path.write_text(
        path.read_text().replace("<properties>", "<properties>" + capsys.readouterr().out, 1)
    )
    camera = World(path).camera
    assert (camera.pitch, camera.fov) == (31, 45)
    assert camera.distance == pytest.approx(view.world.camera.distance, abs=0.05)


def run_until(view, condition):
    for _ in range(500):
        view.on_update(0)
        if condition():
            return
        time.sleep(0.02)
    pytest.fail("the view never caught up with the files")


def test_saved_files_show_and_a_broken_one_leaves_the_world_running(tmp_path, window):
    view = shown(window, WorldMapView(path := field(tmp_path), live_reload=True))
    world, whole = view.world, path.read_text()
    world.teleport(10.5, 12.5)

    def ground():
        return tuple(shot(view)[350, 320, :3])

    field(tmp_path, ["x" * 60] * 60)
    run_until(view, lambda: ground() == TILES["x"][0])
    Image.new("RGB", (16 * len(TILES), 16), (1, 2, 3)).save(tmp_path / "tiles.png")
    run_until(view, lambda: ground() == (1, 2, 3))

    calm = shot(view)
    path.write_text(whole[: len(whole) // 2])
    run_until(view, lambda: view.reloader.error)
    assert "map.tmx" in view.reloader.error
    assert ground() == (1, 2, 3)
    assert difference(shot(view), calm)[:60].mean() > 20

    path.write_text(whole.replace("tiles.png", "later.png"))
    run_until(view, lambda: "later.png" in view.reloader.error)
    Image.new("RGB", (16 * len(TILES), 16), (7, 8, 9)).save(tmp_path / "later.png")
    run_until(view, lambda: view.reloader.error is None)
    assert ground() == (7, 8, 9)
    at = world.get(world.player, Transform)
    assert (at.x, at.y) == (10.5, 12.5)
