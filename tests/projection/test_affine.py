import numpy as np
import pytest
from mapkit import TILES, write_map
from PIL import Image

from worldmap import Affine, effects, load_map, snes, turn_and_zoom

EXAMPLE = {"a": 181, "b": 181, "c": -181, "d": 181, "centre": (512, 512), "scroll": (384, 400)}


def noise(width, height, seed=0):
    pixels = np.random.default_rng(seed).integers(0, 256, (height, width, 4), np.uint8)
    pixels[..., 3] = 255
    return pixels


def test_the_consoles_transform_gives_the_known_texels():
    assert snes.texel(0, 1, **EXAMPLE) == (342, 523)
    assert snes.texel(255, 224, **EXAMPLE) == (680, 501)
    u, v = snes.texel(np.array([0, 255], np.uint8), np.array([1, 224], np.uint8), **EXAMPLE)
    assert (u.tolist(), v.tolist()) == ([342, 680], [523, 501])


def test_flips_mirror_the_screen_first_and_registers_are_signed():
    assert snes.texel(255, 254, **EXAMPLE, flip_x=True, flip_y=True) == (342, 523)
    assert snes.texel(0, 1, **EXAMPLE | {"c": 65536 - 181}) == (342, 523)


def test_the_scroll_folds_to_ten_bits_with_its_sign():
    identity = {"a": 256, "b": 0, "c": 0, "d": 256}
    assert snes.texel(0, 1, **identity, scroll=(1024 + 5, -2048)) == (5, 1 - 1024)


@pytest.mark.parametrize("outside", ["wrap", "transparent", "fill"])
@pytest.mark.parametrize("size", [(1024, 1024), (200, 136)])
def test_frames_match_the_console_on_every_pixel(draw, outside, size):
    picture, fill, random = noise(*size), noise(8, 8, 1), np.random.default_rng(7)
    screen = snes.Screen(
        Image.fromarray(picture), outside=Image.fromarray(fill) if outside == "fill" else outside
    )
    for trial, largest in enumerate([300, 300, 300, 2000, 32767, 32767]):
        shape = (4, 224) if trial % 2 else 4
        settings = dict(zip("abcd", random.integers(-largest, largest, shape), strict=True))
        offsets = (
            random.integers(-4096, 4096, (2, 2)) if trial > 2 else random.integers(0, 99, (2, 2))
        )
        settings |= {"centre": tuple(offsets[0]), "scroll": tuple(offsets[1])}
        settings |= {"flip_x": trial == 1, "flip_y": trial == 2}
        screen.registers = snes.Registers(**settings)
        u, v = (
            axis.T for axis in snes.texel(np.arange(256)[:, None], np.arange(1, 225), **settings)
        )
        expected = picture[v % size[1], u % size[0]]
        beyond = (u < 0) | (u >= size[0]) | (v < 0) | (v >= size[1])
        if outside != "wrap":
            expected[beyond] = fill[v % 8, u % 8][beyond] if outside == "fill" else 0
        assert (draw(screen, snes.SIZE) == expected).all()


def test_a_larger_frame_enlarges_the_consoles_by_a_whole_number(draw):
    screen = snes.Screen(Image.fromarray(noise(64, 64)), snes.Registers(**EXAMPLE))
    assert (draw(screen, (768, 672)) == draw(screen, snes.SIZE).repeat(3, 0).repeat(3, 1)).all()


def test_the_identity_shows_the_picture_and_a_turn_turns_it_clockwise(draw):
    picture = noise(30, 30)
    plane = Affine(Image.fromarray(picture), origin=(15, 15))
    assert (draw(plane, (30, 30)) == picture).all()
    plane.matrix = turn_and_zoom(90)
    assert (draw(plane, (30, 30)) == np.rot90(picture, -1)).all()
    plane.matrix, plane.origin = turn_and_zoom(0, 2), (0, 0)
    assert (draw(plane, (60, 60)) == picture.repeat(2, 0).repeat(2, 1)).all()


def test_each_row_can_have_its_own_matrix_and_scroll(draw):
    picture = noise(30, 20)
    matrix = np.array([np.eye(2), np.diag([-1, 1])] * 10)
    scroll = [(row, 0) for row in range(20)]
    frame = draw(Affine(Image.fromarray(picture), matrix, scroll=scroll), (30, 20))
    for row in range(20):
        assert (frame[row] == np.roll(picture[row, :: -1 if row % 2 else 1], -row, 0)).all()


def test_a_cell_of_a_map_can_be_its_endless_sea(tmp_path, draw):
    frame = draw(Affine(load_map(write_map(tmp_path, [".~"])), outside=(1, 0)), (64, 64))
    assert (tuple(frame[8, 8, :3]), tuple(frame[40, 8, :3])) == (TILES["."][0], TILES["~"][0])


def test_a_fade_leaves_the_transparent_outside_alone(draw):
    plane = Affine(Image.new("RGB", (4, 4), "red"), outside="transparent")
    plane.effects.append(effects.Fade(1, (0, 0, 255)))
    frame = draw(plane, (8, 8))
    assert (tuple(frame[0, 0]), tuple(frame[7, 7])) == ((0, 0, 255, 255), (0, 0, 0, 0))


@pytest.mark.parametrize("matrix", [np.ones((3, 2, 2)), [[np.nan, 0], [0, 1]]])
def test_a_senseless_matrix_is_named(draw, matrix):
    with pytest.raises(ValueError, match="matrix"):
        draw(Affine(Image.new("RGB", (4, 4)), matrix), (8, 8))
