import base64
import json
import struct
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy.spatial.transform import Rotation

from ccmdit_core import cli
from ccmdit_core.camera.formats.reading import read_camera
from ccmdit_core.camera.formats.stored import Choices
from ccmdit_core.camera.formats.writing import WRITERS, write_camera
from ccmdit_core.camera.trajectory import Timing, Trajectory, centred_lens, rigid
from ccmdit_core.errors import InputError
from support.camera_files import COLMAP_CAMERAS, FILES, GL_STEP, HALF, STEP
from support.footage import move


@pytest.fixture
def saved(tmp_path):
    def save(content, name="CAMERA.DAT"):
        (tmp_path / "cameras.txt").write_text(COLMAP_CAMERAS)
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return save


@pytest.mark.parametrize("kind", FILES)
@pytest.mark.parametrize(
    "as_saved",
    [
        lambda text: text,
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: "\n" + text.replace("\n", " \n\n"),
        lambda text: text if text[0] in "[{" else text.replace(" ", "\t"),
        lambda text: text.partition("\n")[2] if text[0] in "u#" else text,
    ],
)
def test_every_format_gives_the_same_move_however_it_was_saved(saved, kind, as_saved):
    file = read_camera(saved(as_saved(FILES[kind])))
    assert f"Read as {kind}" in file.description
    assert_allclose(file.camera.relative_poses, [np.eye(4), STEP], atol=1e-12)


def test_realestate10k_is_camera_from_world_with_a_lens_in_fractions(tmp_path):
    (file := tmp_path / "poses.txt").write_text(
        "https://example.org/clip\n0 0.5 0.8 0.5 0.4 0 0 1 0 0 0 0 1 0 0 0 0 1 0\n"
        "1 0.6 0.96 0.5 0.4 0 0 0 0 -1 0 0 1 0 0 1 0 0 -2\n"
    )
    trajectory = read_camera(file).camera
    assert_allclose(trajectory.relative_poses[1, :3, 3], [2, 0, 0])
    assert_allclose(Rotation.from_matrix(trajectory.relative_poses[1, :3, :3]).as_rotvec(), [0, np.pi / 2, 0])
    assert_allclose(trajectory.intrinsics[0], [[640, 0, 640], [0, 640, 320], [0, 0, 1]])
    assert trajectory.zoom == pytest.approx(1.2)


def test_a_convention_can_be_overridden(saved):
    file = read_camera(saved(FILES["tum"]), Choices(direction="world to camera"))
    assert "world to camera" in file.description
    assert_allclose(file.camera.relative_poses[1], np.linalg.inv(STEP), atol=1e-12)


def test_chan_rotation_orders(saved):
    x, y, z = (
        Rotation.from_euler(axis, angle, degrees=True).as_matrix()
        for axis, angle in zip("xyz", (10, 20, 30), strict=True)
    )
    for order, expected in (("XYZ", z @ y @ x), ("ZXY", y @ x @ z)):
        camera = read_camera(saved("1 0 0 0 10 20 30"), Choices(rotation_order=order)).camera
        assert_allclose(camera.world_from_camera[0, :3, :3] * [1, -1, -1], expected, atol=1e-12)


def test_uneven_times_are_resampled_by_time(saved):
    camera = read_camera(saved("".join(f"{1e9 + t} {t} 0 0 0 0 0 1\n" for t in (0, 0.25, 0.5, 4)))).camera
    assert_allclose(camera.resampled(5).relative_poses[:, 0, 3], range(5), atol=1e-6)


def test_binary_colmap_from_its_folder_or_any_of_its_files(tmp_path):
    (model := tmp_path / "sparse/0").mkdir(parents=True)
    (model / "cameras.bin").write_bytes(struct.pack("<QIiQQ4d", 1, 3, 1, 800, 600, 400, 450, 400, 300))
    second = struct.pack("<I7dI", 1, HALF, 0, -HALF, 0, 0, 0, -2, 3) + b"b.png\0" + struct.pack("<Qddq", 1, 5, 5, -1)
    first = struct.pack("<I7dI", 2, 1, 0, 0, 0, 0, 0, 0, 3) + b"a.png\0" + struct.pack("<Q", 0)
    (model / "images.bin").write_bytes(struct.pack("<Q", 2) + second + first)
    for path in (tmp_path, model, model / "images.bin", model / "cameras.bin"):
        camera = read_camera(path).camera
        assert_allclose(camera.relative_poses[1], STEP, atol=1e-12)
        assert_allclose(camera.lens[0], [0.5, 0.75, 0.5, 0.5])


def gltf(interpolation, values, uri=None):
    """A camera, turned to look down, under a scaled parent that is animated from 1 s to 2 s."""
    data = np.array([1, 2, *np.ravel(values)], "<f4").tobytes()
    times = {"bufferView": 0, "componentType": 5126, "count": 2, "type": "SCALAR"}
    channel = {"sampler": 0, "target": {"node": 0, "path": "translation"}}
    return json.dumps(
        {
            "asset": {"version": "2.0"},
            "nodes": [
                {"children": [1], "scale": [3, 3, 3]},
                {"camera": 0, "rotation": [-HALF, 0, 0, HALF], "translation": [0, 1, 0]},
            ],
            "cameras": [{"type": "perspective", "perspective": {"yfov": 0.5}}],
            "animations": [
                {"channels": [channel], "samplers": [{"input": 0, "output": 1, "interpolation": interpolation}]}
            ],
            "accessors": [times, times | {"byteOffset": 8, "count": len(values), "type": "VEC3"}],
            "bufferViews": [{"buffer": 0}],
            "buffers": [{"uri": uri or "data:;base64," + base64.b64encode(data).decode()}],
        }
    )


@pytest.mark.parametrize(
    ("interpolation", "xs", "quarter"),
    [("LINEAR", [0, 8], 2), ("STEP", [0, 8], 0), ("CUBICSPLINE", [99, 0, 16, 0, 8, 99], 3.5)],
)
def test_gltf_composes_the_chain_and_interpolates(saved, interpolation, xs, quarter):
    camera = read_camera(saved(gltf(interpolation, [[x, 0, 0] for x in xs]))).camera
    assert camera.source == Timing(24, 24, 25)
    assert_allclose(camera.world_from_camera[6, :3, 2:].T, [[0, -1, 0], [quarter, 3, 0]], atol=1e-6)


@pytest.mark.parametrize("uri", ["../secret.bin", "%2e%2e/secret.bin", "/etc/hostname", "file:///etc/hostname"])
def test_a_gltf_cannot_reach_outside_its_folder(saved, uri):
    with pytest.raises(InputError, match="outside its folder"):
        read_camera(saved(gltf("LINEAR", [[0] * 3] * 2, uri)))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (FILES["realestate10k"][:-9], "line 3 has 15 values"),
        (FILES["realestate10k"].replace("-2", "nan"), "line 3 .* not finite"),
        (FILES["realestate10k"].replace("-1", "-3"), "line 3 .* not a rotation"),
        (FILES["realestate10k"].replace(".5 .5 0", "640 360 0"), "line 2 .* in pixels"),
        (FILES["tum"] + "11 0 0 0 0 0 0 0\n12 0 0 0 0 0 0 1\n", "line 4 .* not a rotation"),
        (FILES["tum"] + "9 0 0 0 0 0 0 1\n", "line 4 goes back in time"),
        (FILES["chan"].replace("-90", "x"), "line 2"),
        (FILES["motionctrl"][:-30], r"line \d+ is not valid JSON"),
        (FILES["nerfstudio"].replace('"fov"', '"f"'), "lacks 'fov'"),
        (FILES["nerfstudio"].replace("{", '{"camera_type": "fisheye", ', 1), "fisheye"),
        (
            FILES["transforms"].replace(json.dumps(GL_STEP), json.dumps(np.transpose(GL_STEP).tolist())),
            "r_10 .* transposed",
        ),
        (FILES["colmap"].replace("0 1 b 9", "0 5 b 9"), "camera 5"),
        ("1 0.5\n2 0.7\n", "no poses in a format"),
        ("", "no poses"),
    ],
)
def test_a_damaged_file_is_refused_with_its_name_place_and_cause(saved, content, cause):
    with pytest.raises(InputError, match=rf"CAMERA\.DAT.*{cause}"):
        read_camera(saved(content))


def wild_camera(seed, frames):
    rng = np.random.default_rng(seed)
    poses = rigid(Rotation.random(frames, rng=rng).as_matrix(), rng.normal(0, 10, (frames, 3)))
    lens = centred_lens(rng.uniform(0.4, 3, frames), 1920, 1080)
    return Trajectory(poses, lens, 1920, 1080, 25, source=Timing(1001, 25, frames))


@pytest.mark.parametrize("kind", WRITERS)
@settings(derandomize=True, deadline=None, max_examples=15)
@given(seed=st.integers(0, 999), frames=st.integers(1, 130), order=st.sampled_from(["XYZ", "ZXY", "YZX"]))
def test_export_then_import_gives_the_same_cameras(tmp_path_factory, kind, seed, frames, order):
    camera, path, choices = wild_camera(seed, frames), tmp_path_factory.mktemp("a") / "b", Choices(rotation_order=order)
    write_camera(path, camera, kind, choices)
    back = read_camera(path, choices).camera
    assert_allclose(back.world_from_camera, camera.world_from_camera, atol=1e-5 if "gl" in kind else 1e-8)
    if kind != "tum":
        assert_allclose(back.lens, camera.lens, rtol=1e-5 if "gl" in kind else 1e-8)
    if frames > 1:
        assert back.fps == (24 if kind == "chan" else 25)
        assert back.start_frame == (1001 if kind in ("chan", "gltf", "glb") else 1)


@pytest.mark.parametrize("kind", WRITERS)
def test_a_mirrored_world_or_none_keeps_its_move(tmp_path, kind):
    drawn = move("arc_left", 640, 360, 5)
    mirrored = replace(drawn, world_from_camera=np.diag([1.0, -1, 1, 1]) @ drawn.world_from_camera).timed(drawn.timing)
    for camera in (mirrored, drawn):
        write_camera(tmp_path / "a", camera, kind)
        back = read_camera(tmp_path / "a").camera
        assert_allclose(back.relative_poses, drawn.relative_poses, atol=1e-6)
    up = {"realestate10k": [0, -1, 0], "tum": [0, -1, 0], "nerfstudio": [0, 0, 1]}.get(kind, [0, 1, 0])
    assert_allclose(-back.world_from_camera[0, :3, 1], up, atol=1e-6)


def test_convert(saved, tmp_path, capsys):
    source = str(saved(FILES["chan"]))
    assert cli.main(["convert", source, str(tmp_path / "out.txt"), "--frames", "5"]) == 0
    assert len((tmp_path / "out.txt").read_text().splitlines()) == 6
    assert_allclose(read_camera(tmp_path / "out.txt").camera.relative_poses[-1], STEP, atol=1e-9)
    assert cli.main(["convert", source, source, "--to", "tum"]) == 1
    assert "would replace it" in capsys.readouterr().err
