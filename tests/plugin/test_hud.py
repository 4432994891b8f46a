"""Labels, the minimap and the overlay in other people's windows."""

import arcade
import numpy as np
import pytest
from mapkit import thing, write_map

from worldmap import STYLE, ArcadeRenderer, Labels, Minimap, World, WorldMapView


def towns(folder, spots):
    places = [thing("place", x, y, name=f"Town {n}") for n, (x, y) in enumerate(spots)]
    things = [thing("player", 30.5, 30.5), *places]
    return World(write_map(folder, ["." * 60] * 60, things, sky="gradient"))


def shot():
    return np.asarray(arcade.get_image().convert("RGB"))


def with_everything_on(folder, atlas):
    view = WorldMapView(towns(folder, [(30.5, 26.5), (40, 40)]))
    view.hud.show_minimap, view.hud.minimap.atlas, view.hud.labels.places_within = True, atlas, 30
    view.hud.debug.visible, view.hud.debug.readings = True, lambda: "steady"
    return view


@pytest.mark.parametrize("atlas", [False, True])
def test_the_hud_ignores_the_hosts_camera_and_leaves_it_in_use(tmp_path, window, atlas):
    view = with_everything_on(tmp_path, atlas)
    for _ in range(2):
        view.on_draw()
    plain = shot()
    with arcade.Camera2D(position=(5000, 0), zoom=2).activate():
        view.on_draw()
        assert (shot() == plain).all()
        arcade.draw_rect_filled(arcade.XYWH(5000, 0, 10, 10), (255, 0, 255))
    rows, columns = np.nonzero((shot() == (255, 0, 255)).all(axis=2))
    assert (rows.min(), columns.min(), len(rows)) == (170, 310, 400)


def test_a_name_stays_inside_the_viewport(tmp_path, window):
    world = towns(tmp_path, [(30.5, 26.5)])
    renderer = ArcadeRenderer(world, arcade.LBWH(300, 0, 30, 360))
    window.clear()
    renderer.draw()
    bare = shot()
    Labels(world, renderer).draw()
    columns = np.nonzero((shot() != bare).any(axis=2))[1]
    assert (columns.min(), columns.max()) == (300, 329)


def test_of_two_names_in_one_spot_the_nearer_shows(tmp_path, window):
    def picture(spots):
        world = towns(tmp_path, spots)
        (renderer := ArcadeRenderer(world)).draw()
        Labels(world, renderer).draw()
        return shot()

    alone = picture([(30.5, 26.5)])
    assert (picture([(30.5, 26.5), (30.8, 26.4)]) == alone).all()
    assert (picture([(30.5, 26.5), (35.5, 26.4)]) != alone).any()


@pytest.mark.parametrize("size", [(0, 0), (1, 1), (30, 20), (700, 0)])
@pytest.mark.parametrize("atlas", [False, True])
def test_the_hud_comes_back_from_a_tiny_window(tmp_path, window, monkeypatch, size, atlas):
    view = with_everything_on(tmp_path, atlas)
    for _ in range(2):
        view.on_draw()
    before = shot()
    with monkeypatch.context() as patch:
        patch.setattr(window, "get_size", lambda: size)
        view.on_draw()
        view.hud.pick(0, 0)
    for _ in range(2):
        view.on_draw()
    assert (shot() == before).all()


def test_a_wider_sight_shows_without_a_step_being_walked(tmp_path):
    minimap = Minimap(world := towns(tmp_path, [(30.5, 8.5)]), hide_unexplored=True)
    assert minimap.known_places() == []
    minimap.explorer.radius = 25
    world.update(0.1)
    assert [place.name for place in minimap.known_places()] == ["Town 0"]


def names_show(world, **settings):
    view = WorldMapView(world)
    vars(view.hud.minimap.minimap).update(settings)
    view.on_draw()
    bare, view.hud.labels.places_within = shot(), 30
    view.on_draw()
    return (shot() != bare).any()


def test_no_name_shows_over_the_player_through_the_atlas_or_for_a_hidden_place(tmp_path, window):
    assert names_show(towns(tmp_path, [(36.5, 26.5)]))
    assert not names_show(towns(tmp_path, [(30.5, 31)]))
    assert not names_show(towns(tmp_path, [(36.5, 26.5)]), whole=True)
    things = [thing("player", 30.5, 30.5), thing("place", 36, 26, 1, 1, name="Inn", gid=7)]
    world = World(write_map(tmp_path, ["." * 60] * 60, things))
    assert names_show(world)
    world.delete(world.find("Inn"))
    assert not names_show(world)


@pytest.mark.parametrize("atlas", [False, True])
def test_one_style_changes_every_widget(tmp_path, window, monkeypatch, atlas):
    view = with_everything_on(tmp_path, atlas)
    view.world.say("Hello")
    view.on_draw()
    assert (shot() == STYLE.border_color[:3]).all(axis=2).sum() > 1000
    old = STYLE.border_color[:3], STYLE.text_color[:3]
    monkeypatch.setattr(STYLE, "border_color", (255, 0, 255, 255))
    monkeypatch.setattr(STYLE, "text_color", (0, 255, 255, 255))
    view.on_draw()
    assert not any((shot() == color).all(axis=2).any() for color in old)


def test_the_font_is_arcades_own_unless_it_lacks_the_script(window):
    assert STYLE.text("Château, Привет", 12).label.document.get_font().name == "Liberation Serif"
    assert "Liberation" not in STYLE.text("שלום", 12).label.document.get_font().name
