import gc

import arcade
import arcade.gui
import numpy as np
import pytest
from viewkit import aim, box_of, difference, gl_frame, numpy_frame, patterned_world, post

from worldmap import ArcadeRenderer, World
from worldmap.render.gl import programs


@pytest.fixture(params=["flat", "relief"])
def world(request, tmp_path):
    heights = (lambda x, y: 1 + np.sin(x * 2 * np.pi / 37)) if request.param == "relief" else None
    return patterned_world(tmp_path, heights=heights)


def screenshot():
    return np.asarray(arcade.get_image().convert("RGBA"))


@pytest.mark.parametrize("sampler", ["gl", "numpy"])
def test_a_hosts_drawing_is_the_same_before_and_after_ours(world, window, sampler):
    sprites = arcade.SpriteList()
    sprites.append(arcade.SpriteSolidColor(90, 90, 100, 100, (255, 0, 0, 128)))
    text, gui = arcade.Text("Score", 40, 200, font_size=24), arcade.gui.UIManager()
    gui.add(arcade.gui.UIFlatButton(x=40, y=280, text="Menu"))
    camera = arcade.Camera2D(arcade.LBWH(0, 0, 300, 360), position=(120, 150), zoom=1.2)
    ours = ArcadeRenderer(world, arcade.LBWH(320, 40, 300, 200), sampler)

    def frame(between):
        window.clear(color=(9, 9, 60))
        between()
        with camera.activate():
            for step in (sprites.draw, text.draw):
                between()
                step()
            between()
            arcade.draw_circle_filled(150, 100, 40, (0, 255, 0, 100))
        between()
        gui.draw()
        return screenshot()

    changed = difference(frame(lambda: None), frame(ours.draw)) > 0
    rows, columns = np.nonzero(changed)
    assert (columns.min(), columns.max(), rows.min(), rows.max()) == (320, 619, 120, 319)
    assert changed[120:320, 320:620].all()


def test_gl_state_is_restored_even_when_drawing_fails(world, window, monkeypatch):
    ctx, renderer = window.ctx, ArcadeRenderer(world, arcade.LBWH(5, 5, 50, 50))

    def state():
        flags = [ctx.is_enabled(flag) for flag in (ctx.BLEND, ctx.DEPTH_TEST, ctx.CULL_FACE)]
        return ctx.fbo, ctx.viewport, ctx.fbo.scissor, ctx.blend_func, flags, ctx.fbo.depth_mask

    with ctx.enabled(ctx.DEPTH_TEST, ctx.CULL_FACE):
        before = state()
        renderer.draw()
        assert state() == before
        monkeypatch.setattr(programs.Shader, "draw", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            renderer.draw()
        assert state() == before


@pytest.mark.parametrize("ratio", [1, 1.5, 2])
def test_project_and_pick_use_window_coordinates_at_any_pixel_ratio(
    world, window, monkeypatch, ratio
):
    aim(world, x=10.0, y=10.0, z=world.map.height_at(10, 10))
    post(world, 12, 11)
    window.clear()
    renderer = ArcadeRenderer(world, arcade.LBWH(40, 20, 240, 140))
    with monkeypatch.context() as patch:
        patch.setattr(window, "get_pixel_ratio", lambda: ratio)
        renderer.draw()
        x, y = renderer.project(12, 11)
        assert renderer.project(10, 10) == pytest.approx((160, 90))
        assert renderer.pick(x, y) == pytest.approx((12, 11), abs=1e-3)
        assert renderer.pick(30, 50) is None
    assert window.ctx.viewport == (0, 0, 640, 360)
    left, _, right, bottom = box_of(screenshot())
    assert ((left + right) / 2, 360 - bottom) == pytest.approx((x * ratio, y * ratio), abs=1)


def test_a_minimised_window_draws_nothing(world, window):
    window.clear()
    blank = screenshot()
    ArcadeRenderer(world, arcade.LBWH(0, 0, 0, 0)).draw()
    assert (screenshot() == blank).all()


def test_a_map_too_large_for_the_driver_is_drawn_with_numpy(world, window, monkeypatch, caplog):
    from worldmap.render.gl import textures

    monkeypatch.setattr(textures, "pitch_bits", lambda ctx: 4)
    monkeypatch.setattr(window.ctx.info, "MAX_TEXTURE_SIZE", 16)
    assert (gl_frame(window, world) == numpy_frame(world)).all()
    assert "largest is 16" in caplog.text


def test_dropped_renderers_and_replaced_maps_leave_no_gl_objects(world, window):
    from worldmap import load_map

    def live():
        gc.collect()
        window.ctx.gc()
        stats = window.ctx.stats
        kinds = (stats.texture, stats.framebuffer, stats.buffer, stats.program, stats.vertex_array)
        return [created - freed for created, freed in kinds]

    kept = ArcadeRenderer(world)

    def churn(times):
        for _ in range(times):
            with World(world.map.path) as other:
                ArcadeRenderer(other).draw()
            world.replace_map(load_map(world.map.path))
            kept.draw()
        return live()

    assert churn(4) == churn(5)


@pytest.mark.parametrize(
    ("driver", "sampler"), [("llvmpipe (LLVM 15.0.6, 256 bits)", "numpy"), ("Apple M2", "gl")]
)
def test_auto_is_numpy_only_on_a_software_driver(world, window, monkeypatch, driver, sampler):
    monkeypatch.setattr(window.ctx.info, "RENDERER", driver)
    assert ArcadeRenderer(world, sampler="auto").sampler == sampler
