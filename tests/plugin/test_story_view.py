"""Talk, cut-scenes, doors and the atlas, in a window."""

import arcade
import numpy as np
import pytest
from arcade import key
from journeys import field, spot, world_of
from mapkit import thing, write_map

from worldmap import Style, World, WorldMapView
from worldmap.cutscene import Fade, Wait

TOWN = thing("place", 30, 20, 2, 2, name="Town")


def shot(view):
    view.on_draw()
    return np.asarray(arcade.get_image().convert("RGB"))


def shown(window, world, sampler="gl"):
    window.show_view(view := WorldMapView(world, sampler=sampler))
    view.hud.show_minimap, view.hud.labels.places_within = True, 30
    return view


@pytest.mark.parametrize("says", ["Hello.", "{x} <b>%s", "長" * 250, "word " * 50])
def test_words_show_in_a_box_at_the_foot_until_they_are_read(tmp_path, window, says):
    elder = thing("character", 30.5, 29.5, name="Elder", says=says, heading=180.0)
    view = shown(window, world_of(tmp_path, field(60), (30.5, 30.5), [elder]))
    bare = shot(view)
    view.on_key_press(key.SPACE, 0)
    rows, columns = np.nonzero((shot(view) != bare).any(axis=2))
    assert 10 < columns.min() < columns.max() < 630 and rows.max() > 330
    view.hud.dialogue.style = Style(color=(255, 0, 255, 255))
    assert (shot(view) == (255, 0, 255)).all(axis=2).sum() > 20_000
    view.on_key_press(key.SPACE, 0)
    assert (shot(view) == bare).all()


@pytest.mark.parametrize("sampler", ["gl", "numpy"])
def test_a_fade_covers_labels_and_the_minimap_and_a_key_skips(tmp_path, window, sampler):
    view = shown(window, world_of(tmp_path, field(60), (30.5, 30.5), [TOWN]), sampler)
    view.world.play_cutscene([Wait(100), Fade()])
    view.on_key_press(key.BACKSPACE, 0)
    assert view.world.cutscene is None and shot(view).max() <= 1


@pytest.mark.parametrize("sampler", ["gl", "numpy"])
def test_the_same_view_draws_each_map_as_a_new_one_would(tmp_path, window, sampler):
    other = write_map(tmp_path / "ice", field(9, 14, "i"), tile=(8, 8), wrap="none", sky="gradient")
    view = shown(window, world_of(tmp_path, field(60), (30.5, 30.5), [TOWN]), sampler)
    first = shot(view)
    view.world.change_map(other)
    assert (shot(view) == shot(shown(window, World(other), sampler))).all()
    view.world.change_map("../map.tmx")
    assert (shot(view) == first).all()


def test_the_atlas_pauses_and_its_cursor_picks_a_place_for_fast_travel(tmp_path, window):
    class Game(WorldMapView):
        def on_atlas_pick(self, x, y, place):
            self.world.put_outside(place)
            return True

    window.show_view(view := Game(world_of(tmp_path, field(60), (31, 40), [TOWN])))
    view.on_key_press(key.TAB, 0)
    view.on_draw()
    view.on_key_press(key.UP, 0)
    for _ in range(100):
        if not view.hud.minimap.cursor.place:
            view.on_update(1 / 60)
    view.on_key_release(key.UP, 0)
    assert view.world.time == 0
    view.on_key_press(key.ENTER, 0)
    view.on_update(0.5)
    assert spot(view.world) == pytest.approx((31, 22.5), abs=0.6) and view.world.time > 0
