import os
import subprocess
import sys

import numpy as np
import pytest
from mapkit import TILES, thing, write_map
from PIL import Image
from viewkit import difference

from worldmap.cli import main


def python(*arguments, **changes):
    environment = {k: v for k, v in (os.environ | changes).items() if v is not None}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, env=environment, timeout=120)


def read(path):
    with Image.open(path) as image:
        return np.asarray(image.convert("RGB"))


def test_play_shows_the_sample_alike_in_both_samplers(tmp_path):
    for sampler in ("gl", "numpy"):
        options = ["--sampler", sampler, "--frames", 2, "--screenshot", tmp_path / f"{sampler}.png"]
        result = python("-m", "worldmap", "play", *options)
        assert (result.returncode, result.stderr) == (0, "")
    gl, numpy = read(tmp_path / "gl.png"), read(tmp_path / "numpy.png")
    assert gl.shape == (720, 1280, 3)
    assert gl.std() > 40
    assert difference(gl, numpy).mean() < 6


@pytest.mark.skipif(sys.platform != "linux", reason="Arcade's headless mode needs EGL")
def test_play_ends_after_its_frames_in_arcades_headless_mode(tmp_path):
    options = ["--frames", 2, "--size", "320x180", "--screenshot", tmp_path / "shot.png"]
    result = python("-m", "worldmap", "play", *options, DISPLAY=None, ARCADE_HEADLESS="True")
    assert (result.returncode, result.stderr) == (0, "")
    assert read(tmp_path / "shot.png").std() > 40


def test_play_makes_any_picture_an_endless_floor(tmp_path):
    Image.new("RGB", (37, 23), (200, 30, 90)).save(tmp_path / "floor.png")
    shot = tmp_path / "shot.png"
    python("-m", "worldmap", "play", tmp_path / "floor.png", "--frames", 1, "--screenshot", shot)
    assert (read(shot)[450:600] == (200, 30, 90)).all()


@pytest.mark.skipif(sys.platform != "linux", reason="only X11 can be without a display")
def test_play_with_no_display_says_so_in_one_line_and_names_render():
    result = python("-m", "worldmap", "play", DISPLAY=None)
    assert result.returncode == 1
    assert len(result.stderr.splitlines()) == 1
    assert "worldmap render" in result.stderr


def test_rules_and_render_load_neither_arcade_nor_gl(tmp_path):
    program = (
        "import sys, worldmap, worldmap.cli\n"
        f"worldmap.cli.main(['render', '--size', '64x36', '-o', {str(tmp_path / 'a.png')!r}])\n"
        "worldmap.Minimap(worldmap.World(worldmap.SAMPLE_MAP)).render()\n"
        "print([name for name in ('arcade', 'pyglet.gl') if name in sys.modules])"
    )
    assert python("-c", program, DISPLAY=None).stdout == "[]\n"
    assert read(tmp_path / "a.png").shape == (36, 64, 3)


def test_render_looks_where_it_is_told(tmp_path):
    rows = ["." * 40] * 10 + ["." * 10 + "xx" + "." * 28] + ["." * 40] * 29
    arguments = ["render", str(write_map(tmp_path, rows)), "-o", str(tmp_path / "out.png")]
    arguments += ["--size", "100x100", "--at", "8.5,10.5", "--heading", "90", "--pitch", "90"]
    assert main([*arguments, "--distance", "8"]) == 0
    assert tuple(read(tmp_path / "out.png")[20, 50]) == TILES["x"][0]


@pytest.mark.parametrize("suffix", ["gif", "webp"])
def test_a_fly_over_follows_its_polyline_with_a_progress_bar(tmp_path, capsys, suffix):
    rows = ["x" * 60] * 20 + ["." * 60] * 40
    line = thing("", 30, 55, name="Tour", points=[(0, 0), (0, -50)])
    film = tmp_path / f"film.{suffix}"
    arguments = ["render", str(write_map(tmp_path, rows, [line])), "-o", str(film)]
    assert main([*arguments, "--size", "96x54", "--seconds", "2", "--fps", "5"]) == 0
    assert "10/10" in capsys.readouterr().err
    with Image.open(film) as image:
        assert image.n_frames == 10
        first = image.convert("RGB").getpixel((48, 32))
        image.seek(9)
        assert first[0] < 100 < 200 < image.convert("RGB").getpixel((48, 32))[0]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("render nowhere.tmx -o a.png", "nowhere.tmx"),
        ("play nowhere.tmx", "nowhere.tmx"),
        ("render -o a.txt", "picture type"),
        ("render -o no/folder/a.png", "no folder"),
        ("render -o a.png --size 100", "1280x720"),
        ("render -o a.png --size 99999x99999", "16384"),
        ("render -o a.png --at nan,1", "position"),
        ("render -o a.png --time -1", "seconds"),
        ("render -o a.png --pitch 200", "pitch"),
        ("render -o a.png --seconds 3", ".gif"),
        ("render -o a.gif --path moon", "tour"),
        ("render -o a.gif --seconds 9000", "limits"),
    ],
)
def test_a_mistake_gets_a_message_and_writes_nothing(
    tmp_path, monkeypatch, capsys, arguments, words
):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit) as stop:
        sys.exit(main(arguments.split()))
    assert stop.value.code
    assert words in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_render_takes_a_negative_position(tmp_path):
    path = str(write_map(tmp_path, ["x...", "....", "....", "...."]))
    for name, spot in (("negative.png", "-3.5,-3.5"), ("same.png", "0.5,0.5")):
        picture = str(tmp_path / name)
        assert main(["render", path, "-o", picture, "--size", "64x36", "--at", spot]) == 0
    assert (read(tmp_path / "negative.png") == read(tmp_path / "same.png")).all()


def test_new_names_its_folder_through_a_windows_pipe(tmp_path):
    result = python("-m", "worldmap", "new", tmp_path / "東京", PYTHONIOENCODING="cp1252")
    assert (result.returncode, result.stderr) == (0, "")
    assert r"\u6771\u4eac" in result.stdout
