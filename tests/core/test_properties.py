"""What holds for any path, and for any damage to anything that is parsed: a sound result, or an InputError."""

import io
import json
from contextlib import suppress

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from PIL import Image

from ccmdit_core.camera import edits
from ccmdit_core.camera.formats.reading import read_camera
from ccmdit_core.camera.formats.writing import write_camera
from ccmdit_core.camera.path import CameraPath
from ccmdit_core.camera.presets import PRESETS
from ccmdit_core.camera.saved import SavedCamera
from ccmdit_core.errors import InputError
from ccmdit_core.media import read_depth, read_picture
from ccmdit_core.models.checkpoints import build_dit, read_dit
from ccmdit_core.models.lora import CameraLora
from ccmdit_core.models.weights import DIT, LORA, Weights, write_tensors
from ccmdit_core.motion import FieldRecipe, motion_field
from ccmdit_core.prompt import clean
from ccmdit_core.references import parse_strategy, place
from ccmdit_core.training.recipe import Recipe
from ccmdit_core.video import VideoInfo, frame_times, read_frames_at, read_grey_video, write_video
from support.camera_files import COLMAP_CAMERAS, FILES
from support.footage import move
from support.server import ROOT

STORED = ROOT / "tests/stored"
ODD_WORDS = [
    "",
    "-",
    "0",
    "-1",
    "9e999",
    "1e-320",
    "1e18",
    "nan",
    "null",
    "true",
    "[]",
    "{}",
    '"',
    '""',
    "\n",
    " ",
    ",",
]
ODD_VALUES = st.sampled_from([None, True, 0, -1, 2, 0.5, 1e-300, 1e9, 10**9, 10**30, 1e300, "", "é", [], [[]], [0], {}])


@st.composite
def damaged(draw, data):
    """With a few stretches replaced."""
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(data)))
        patch = draw(st.sampled_from(ODD_WORDS).map(str.encode) | st.binary(max_size=4))
        data = data[:start] + patch + data[start + draw(st.sampled_from([len(patch), 0, 1, 9, 10**6])) :]
    return data


@st.composite
def altered(draw, document):
    """Still JSON, with one value replaced or taken out."""
    if not isinstance(document, dict | list) or not document or draw(st.integers(0, 9)) == 9:
        return draw(ODD_VALUES)
    copy = type(document)(document)
    key = draw(st.sampled_from(list(copy) if isinstance(copy, dict) else range(len(copy))))
    copy[key] = draw(altered(copy[key]))
    if draw(st.integers(0, 14)) == 14:
        del copy[key]
    return copy


def variations(data):
    documents = (
        altered(json.loads(data)).map(lambda document: json.dumps(document).encode())
        if data[0] in b"[{"
        else st.nothing()
    )
    return damaged(data) | documents


@st.composite
def cameras(draw):
    small, angle = st.floats(-0.4, 0.4), st.floats(-50, 50)
    channels = {"x": small, "y": small, "z": small, "orbit": angle, "elevation": angle, "pan": angle, "roll": angle}
    keys = [{"time": time} | draw(st.fixed_dictionaries({}, optional=channels)) for time in (0, 0.4, 1)]
    moves = [{"preset": name} for name in draw(st.lists(st.sampled_from(sorted(PRESETS)), max_size=1))]
    path = CameraPath(
        version=1, keys=keys, moves=moves, fov=draw(st.floats(20, 120)), constant_speed=draw(st.booleans())
    )
    return path.trajectory(draw(st.integers(16, 4000)), draw(st.integers(16, 4000)), draw(st.integers(2, 40)))


def assert_sound(camera):
    poses = camera.relative_poses
    assert np.isfinite(poses).all()
    assert np.isfinite(camera.intrinsics).all()
    assert_allclose(poses[0], np.eye(4), atol=1e-3)
    assert_allclose(np.linalg.det(poses[:, :3, :3]), 1, atol=0.1)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("damaged")
    (folder / "cameras.txt").write_text(COLMAP_CAMERAS)
    return folder


@given(cameras(), st.integers(2, 200))
def test_any_move_keeps_its_ends_when_retimed_and_comes_back_when_reversed_twice(camera, frames):
    assert_sound(retimed := camera.resampled(frames))
    assert_allclose(retimed.world_from_camera[[0, -1]], camera.world_from_camera[[0, -1]], atol=1e-9)
    assert_allclose(edits.reversed_(edits.reversed_(camera)).relative_poses, camera.relative_poses, atol=1e-9)


@given(cameras(), st.integers(16, 4000), st.integers(16, 4000))
def test_any_crop_keeps_square_pixels_and_shows_no_more(camera, width, height):
    cropped = camera.cropped_to(width, height)
    assert_allclose(cropped.intrinsics[:, 0, 0], cropped.intrinsics[:, 1, 1])
    assert (cropped.lens[:, :2] / camera.lens[:, :2]).min() == pytest.approx(1)


@given(cameras(), st.integers(0, 38))
def test_any_run_of_frames_has_the_same_field_by_itself(camera, first):
    first, recipe = first % (len(camera) - 1), FieldRecipe()
    whole, part = (motion_field(frames, recipe).differences for frames in (camera, camera[first:]))
    torch.testing.assert_close(part[:, 1:], whole[:, first + 1 :])


@given(cameras())
def test_any_move_survives_being_saved_in_a_workflow(camera):
    back = SavedCamera.parse(SavedCamera.of(camera, "").model_dump_json()).trajectory()
    assert_allclose(back.relative_poses, camera.relative_poses, atol=1e-7)


@pytest.mark.parametrize("kind", [*FILES, "gltf", "glb", "path"])
@given(data=st.data())
def test_a_damaged_camera_file(folder, kind, data):
    if kind.startswith("gl"):
        write_camera(folder / "camera", move("orbit_left+zoom_in", frames=3), kind)
    else:
        (folder / "camera").write_text(FILES.get(kind) or (STORED / "path_1.json").read_text())
    (folder / "camera").write_bytes(data.draw(variations((folder / "camera").read_bytes())))
    with suppress(InputError):
        camera = read_camera(folder / "camera").camera.trajectory(64, 40, 5)
        assert_sound(camera)
        assert_sound(SavedCamera.of(camera, "").trajectory())


@given(
    variations(SavedCamera.of(move("orbit_left", frames=2).timed(move("static").timing), "").model_dump_json().encode())
)
def test_damaged_poses_in_a_workflow(text):
    with suppress(InputError):
        camera = SavedCamera.parse(text.decode(errors="replace")).trajectory().trajectory(64, 40, 5)
        assert_sound(camera)
        assert_sound(camera.as_imported())


@given(damaged(b"pan_right:30 + dolly_zoom_in:0.3 + zoom_out:0.5"))
def test_damaged_presets(text):
    with suppress(InputError):
        assert_sound(CameraPath.parse(text.decode(errors="replace")).trajectory(64, 40, 5))


@given(damaged(b"0,0,0,0,1,0;0,1,-1,-5,5,0.3"))
def test_a_damaged_mask_strategy(text):
    with suppress(InputError):
        ratios = place(
            torch.zeros(1, 4, 15, 1, 1), [torch.ones(1, 4, 5, 1, 1)] * 2, parse_strategy(text.decode(errors="replace"))
        )[1]
        assert ((ratios >= 0) & (ratios <= 1)).all()


@given(st.text())
def test_cleaning_a_prompt_loses_no_word(text):
    assert "harbour" in clean(f"{text} Harbour {text}")


@given(damaged((ROOT / "configs/ablation.toml").read_bytes()))
def test_a_damaged_recipe(folder, text):
    (folder / "recipe.toml").write_bytes(text)
    with suppress(InputError):
        assert 0 <= Recipe.read(folder / "recipe.toml").lora_stage.rate_at(0) < np.inf


@pytest.mark.parametrize("kind", ["png", "jpeg", "webp", "npy"])
@given(data=st.data())
def test_a_damaged_picture_or_depth_map(folder, kind, data):
    pixels, exif = np.arange(96, dtype=np.uint8).reshape(8, 12), Image.Exif()
    exif[0x0112], file = 6, io.BytesIO()
    np.save(file, pixels) if kind == "npy" else Image.fromarray(pixels).save(file, kind, exif=exif)
    (folder / "picture").write_bytes(data.draw(damaged(file.getvalue())))
    with suppress(InputError):
        assert (
            read_depth(folder / "picture") if kind == "npy" else read_picture(folder / "picture")[0, ..., 2]
        ).ndim == 2


@given(data=st.data())
def test_a_damaged_video(folder, data):
    if not (folder / "whole.mp4").exists():
        write_video(folder / "whole.mp4", np.zeros((3, 16, 16, 3), np.uint8), 24)
    (path := folder / "damaged.mp4").write_bytes(data.draw(damaged((folder / "whole.mp4").read_bytes())))
    with suppress(InputError):
        assert VideoInfo.of(path).fps > 0
        assert all(frame.ndim == 2 for frame in read_grey_video(path))
        assert (np.diff(frame_times(path)) >= 0).all()
        assert len(read_frames_at(path, np.zeros(2))) == 2


@pytest.mark.parametrize(("name", "kind"), [("model", DIT), ("lora", LORA)])
@given(data=st.data())
def test_a_weights_file_that_describes_another_model(folder, name, kind, data):
    weights, path = Weights.read(STORED / f"run_1/stored_{name}.safetensors", kind), folder / "weights"
    text = json.dumps(data.draw(altered(json.loads(weights.metadata["ccmdit_config"]))))
    write_tensors(path, weights.tensors, weights.metadata | {"ccmdit_config": text})
    with suppress(InputError):
        base = read_dit(STORED / "run_1/stored_model.safetensors")[0]
        assert build_dit(*read_dit(path)) if kind == DIT else CameraLora.load(path, base)


def test_what_fuzzing_found(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new("L", (8, 8)).save(picture := tmp_path / "a.jpg", exif=exif)
    picture.write_bytes(picture.read_bytes().replace(b"\x01\x12\x00\x03\x00", b"\x01\x12\x00\x03-"))
    with pytest.raises(InputError, match="Cannot read the picture"):
        read_picture(picture)
    write_video(video := tmp_path / "a.mp4", np.zeros((3, 16, 16, 3), np.uint8), 24)
    video.write_bytes(video.read_bytes().replace(b"avc1", b"none"))
    with pytest.raises(InputError, match="known codec"):
        VideoInfo.of(video)
    with pytest.raises(InputError, match="distance to the subject"):
        SavedCamera.of(move("orbit_left"), "").model_copy(update={"subject_distance": 1e-320}).trajectory()
