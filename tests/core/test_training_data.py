"""Each source gives frames and cameras that belong together."""

import json
from dataclasses import replace
from fractions import Fraction

import av
import numpy as np
import pytest
import skimage.data
import torch
from PIL import Image

from ccmdit_core import cli
from ccmdit_core.measure.metrics import per_frame_cam_mc
from ccmdit_core.pictures import to_bytes
from ccmdit_core.training.data.footage import ClipShapes, Draws, Footage, Skipped
from ccmdit_core.training.data.recordings import OwnVideos, RealEstate10K
from ccmdit_core.training.data.synthetic import Photographs
from ccmdit_core.training.quality import psnr
from ccmdit_core.video import VideoInfo, read_frames_at, write_video
from ccmdit_core.warp.scene import WarpScene
from support.footage import move, rendered
from support.training import TINY, tiny

pytestmark = pytest.mark.training
SHAPES = ClipShapes(sizes=[(160, 96), (96, 160)])
ID = "aBc_123-xyz"


@pytest.fixture(scope="module")
def shot():
    camera = move("truck_left:0.25+pan_right:9", 320, 192, 33)
    return camera, to_bytes(rendered(camera)[0]).numpy()


def pose_file(camera, first_frame, units, header=f"https://www.youtube.com/watch?v={ID}"):
    poses = camera.world_from_camera.copy()
    poses[:, :3, 3] *= units
    rows = [[*lens, 0, 0, *pose[:3].ravel()] for lens, pose in zip(camera.lens, np.linalg.inv(poses), strict=True)]
    lines = (
        f"{round((first_frame + i) / 30 * 1e6)} " + " ".join(f"{v:.9f}" for v in row) for i, row in enumerate(rows)
    )
    return "\n".join([header, *lines]) + "\n"


@pytest.mark.parametrize(
    ("video", "lead", "units"), [(ID, 50, 37.0), (f"videos/A house tour [{ID}]", 50, 0.02), ("clip", 0, 1.0)]
)
def test_realestate10k_finds_frames_by_time_and_its_scale_from_the_subject(tmp_path, shot, video, lead, units):
    camera, frames = shot
    write_video(tmp_path / f"{video}.mp4", [*[frames[0] * 0] * lead, *frames], 30)
    (tmp_path / "clip.txt").write_text(pose_file(camera, 50, units))
    (tmp_path / "captions.json").write_text(json.dumps({"clip.mp4": ["a kitchen"]}))
    source = RealEstate10K(folder=tmp_path, strides=[2], captions=tmp_path / "captions.json")
    clip = Draws([source], SHAPES, seed=0)[0]
    truth = camera[::2].cropped_to(160, 96)
    assert (clip.caption, round(clip.camera.fps)) == ("a kitchen", 15)
    assert per_frame_cam_mc(clip.camera.relative_poses, truth.relative_poses) < 0.01
    small = torch.nn.functional.avg_pool2d(torch.from_numpy(frames[::2]).movedim(-1, 1) / 255, 2).movedim(1, -1)
    assert psnr(clip.frames, small) > 35 > psnr(clip.frames, small.roll(1, 0))


def test_missing_and_damaged_clips_are_skipped_with_their_reason(tmp_path, shot):
    camera, frames = shot
    write_video(tmp_path / f"{ID}.mp4", frames, 30)
    (tmp_path / "damaged.mp4").write_bytes((tmp_path / f"{ID}.mp4").read_bytes()[:3000])
    good = pose_file(camera, 0, 1)
    cases = {
        "good": (good, None),
        "gone": (good.replace(ID, "0123456789a"), "0123456789a is missing"),
        "damaged": (good, "Cannot read the video"),
        "late": (pose_file(camera, 900, 1), "no frame at"),
        "short": (pose_file(camera[:9], 0, 1), "has 9 frames"),
        "torn": (good[:-40], "line 34"),
        "other": (pose_file(move("tilt_up:20", 320, 192, 33), 0, 1), "do not fit"),
    }
    for name, (text, _) in cases.items():
        (tmp_path / f"{name}.txt").write_text(text)
    draws = Draws([RealEstate10K(folder=tmp_path)], SHAPES, seed=0)
    clips = [draws[number] for number in range(len(cases))]
    reasons = dict(clip for clip in clips if isinstance(clip, Skipped))
    assert len(reasons) == len(cases) - 1
    assert all(cause in reasons[f"{name}.txt"] for name, (_, cause) in cases.items() if cause)


def test_own_videos_get_their_camera_and_a_cut_is_left_out(tmp_path, shot):
    camera, frames = shot
    write_video(tmp_path / "café tour.MP4", frames, 30)
    (tmp_path / "café tour.txt").write_text("\ufeffA café\r\n")
    write_video(tmp_path / "cut.mp4", [*frames[:16], *to_bytes(rendered(camera, 9)[0][16:]).numpy()], 30)
    draws = Draws([OwnVideos(folder=tmp_path, strides=[2], fov=camera.fov)], SHAPES, seed=0)
    clip, skipped = sorted([draws[0], draws[1]], key=len, reverse=True)
    assert per_frame_cam_mc(clip.camera.relative_poses, camera[::2].relative_poses) < 0.015
    assert (clip.caption, skipped.item) == ("A café", "cut.mp4")
    assert "unreliable" in skipped.reason


def test_a_phones_rotation_and_variable_rate(tmp_path):
    times = [0, 30, 60, 90, 200, 310, 340, 370, 400]
    with av.open(str(tmp_path / "phone.mp4"), "w") as container:
        stream = container.add_stream("libx264", 30, {"crf": "0"}, width=64, height=32, time_base=Fraction(1, 1000))
        stream.set_display_rotation(-90)
        for number, time in enumerate(times):
            pixels = np.zeros((32, 64, 3), np.uint8)
            pixels[:, :32] = 25 * number + 20
            frame = av.VideoFrame.from_ndarray(pixels, "rgb24")
            frame.pts, frame.time_base = time, Fraction(1, 1000)
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    assert VideoInfo.of(tmp_path / "phone.mp4").size == (32, 64)
    frames = read_frames_at(tmp_path / "phone.mp4", np.array([0, 0.1, 0.2, 0.21, 0.3, 0.4]))
    assert [round((int(frame[8, 16, 0]) - 20) / 25) for frame in frames] == [0, 3, 4, 4, 5, 8]


@pytest.mark.parametrize("number", range(6))
def test_a_move_over_a_photograph_is_the_warp_of_its_first_frame(tmp_path, number):
    Image.fromarray(skimage.data.coffee()).save(tmp_path / "coffee.jpg")
    clip = Draws([Photographs(folder=tmp_path)], SHAPES, seed=1)[number]
    frames, visible = WarpScene(clip.frames[0], None, clip.camera).render()
    assert clip.camera.travel == 0
    assert (frames - clip.frames).abs().mean(-1)[visible > 0].mean() < 0.015


def test_a_caption_that_is_not_utf8_is_named_and_never_garbled(tmp_path):
    Image.fromarray(skimage.data.coffee()).save(tmp_path / "a.jpg")
    (tmp_path / "a.txt").write_text("A café", "utf-16")
    assert "a.txt, is not UTF-8" in Draws([Photographs(folder=tmp_path)], SHAPES, seed=1)[0].reason


def test_held_out_clips_come_from_photographs_that_training_never_sees(tmp_path):
    for shade in range(10):
        Image.new("L", (400, 400), 20 * shade).save(tmp_path / f"{shade}.png")
    draws = Draws([Photographs(folder=tmp_path)], ClipShapes(sizes=[(16, 16)]), seed=0, held_out=2)
    shades = [round(float(draws[number].frames.mean()) * 255) for number in range(30)]
    assert len(set(shades)) == 10
    assert not set(shades[:2]) & set(shades[2:])
    Image.new("L", (8, 8)).save(tmp_path / "0.png")
    assert sum(isinstance(replace(draws, held_out=0)[number], Footage) for number in range(10)) == 9


def test_the_command_trains_on_every_source_at_once_and_counts_what_it_skips(base, tmp_path, shot, monkeypatch, capsys):
    (camera, frames), recipe = shot, tiny(base, tmp_path)
    monkeypatch.chdir(tmp_path)
    for name in (f"estate/{ID}.mp4", "own/a.mp4"):
        write_video(tmp_path / name, frames, 30)
    (tmp_path / "estate/clip.txt").write_text(pose_file(camera, 0, 3))
    (tmp_path / "captions.json").write_text('\ufeff{"clip": "a kitchen"}', "utf-8")
    (tmp_path / "photos").mkdir()
    (tmp_path / "photos/torn.jpg").write_bytes(b"\xff\xd8")
    (tmp_path / "recipe.toml").write_text(TINY.replace("count = 8", "count = 14"))
    sources = "--realestate10k estate --captions captions.json --videos own --photographs photos --procedural"
    files = f"--model {recipe.model} --vae {recipe.vae} --text-encoder {base}/models/text_encoders/small_t5"
    assert cli.main(f"train recipe.toml --output run --workers 1 {sources} {files}".split()) == 0
    item, count, _ = (tmp_path / "run/skipped.tsv").read_text().split("\t")
    assert item == "torn.jpg"
    assert f"{14 - int(count)} clips are usable and {count} were skipped" in capsys.readouterr().out
    assert len(list(tmp_path.glob("run/cache/*/texts/*"))) == 1
