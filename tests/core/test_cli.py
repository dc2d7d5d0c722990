import json
import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from ccmdit_core import bundled, cli
from ccmdit_core.media import read_picture
from ccmdit_core.pictures import to_bytes
from ccmdit_core.video import VideoInfo, write_video
from support.footage import move, read_frames, realestate10k, rendered


@pytest.fixture
def ccmdit(tmp_path, monkeypatch, capsys):
    """Runs a command in an empty folder, and returns what it printed."""
    monkeypatch.chdir(tmp_path)

    def run(line, status=0):
        assert cli.main([word.format(picture=bundled.PICTURE, model=bundled.MODEL) for word in line.split()]) == status
        return capsys.readouterr()

    return run


def test_generate_is_repeatable_and_steered(ccmdit):
    for name, camera in (("a", "pan_left"), ("b", "pan_left"), ("c", "pan_right")):
        ccmdit(f"generate --camera {camera} --frames 20 --steps 4 --output vidéos/{name}.mp4")
    a, b, c = (read_frames(f"vidéos/{name}.mp4").astype(int) for name in "abc")
    assert a.shape == (20, 72, 128, 3)
    assert (a == b).all()
    assert np.abs(a - c)[-1].mean() > 15


def test_generate_takes_its_shape_from_the_picture_and_its_length_from_the_file(ccmdit, tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6  # a phone held upright
    Image.open(bundled.PICTURE).save("phone.jpg", exif=exif)
    (tmp_path / "poses.txt").write_text(realestate10k(move("truck_left", 640, 360, 16)))
    assert "no depth" in ccmdit("generate --camera poses.txt --image phone.jpg --steps 2 --output a.mp4").err
    assert read_frames("a.mp4").shape == (16, 128, 72, 3)


@pytest.mark.parametrize("command", ["generate --steps 2", "preview --image {picture}"])
def test_a_video_keeps_a_files_rate_along_with_its_length(ccmdit, command):
    ccmdit("convert pan_left pan.glb --frames 6 --fps 30")
    for options, rate in (("", 30), ("--fps 12", 12), ("--frames 4", 24)):
        ccmdit(f"{command} --camera pan.glb --output a.mp4 {options}")
        assert VideoInfo.of(Path("a.mp4")).fps == rate


def test_a_file_in_large_units_is_told_what_distance_to_give(ccmdit):
    orbit = move("orbit_left:30", 640, 360, 5)
    orbit.world_from_camera[:, :3, 3] *= 12
    Path("poses.txt").write_text(realestate10k(orbit))
    preview = "preview --image {picture} --camera poses.txt --output a.mp4"
    assert "--subject-distance, which looks like 12." in ccmdit(preview).err
    assert "--subject-distance" not in ccmdit(f"{preview} --subject-distance 12").err
    assert "must name an .mp4" in ccmdit(preview.replace("mp4", "mov"), status=1).err


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--camera orbit_lft", "--camera: .*orbit_left"),
        ("--camera missing.txt", "missing.txt: No such file"),
        ("--size 500x300", "cannot make 500x300"),
        ("--size big", "--size big"),
        ("--frames 0", "--frames"),
        ("--prompt castle", "reads no text"),
        ("--image missing.png", "missing.png"),
        ("--model {picture}", "coffee.png is damaged or is not a safetensors file"),
        ("--mask-strategy 0,3", "reference 3"),
        ("--mask-strategy a,b", "malformed"),
        ("--frames 90 --clip-frames 40", "multiple of 17"),
        ("--model {model} --camera pan_left --no-guide", "camera would be ignored"),
        ("--output a.gif", "--output a.gif"),
    ],
)
def test_generate_refuses_bad_input_and_writes_nothing(ccmdit, tmp_path, options, cause):
    assert re.search(cause, ccmdit(f"generate --output a.mp4 {options}", status=1).err)
    assert not list(tmp_path.iterdir())


def test_preview_and_measure_take_a_file_and_a_depth_map_in_the_same_units(ccmdit, tmp_path):
    camera = move("orbit_left:12", 321, 201, 9)
    truth, depth = rendered(camera)
    Image.fromarray(to_bytes(truth[0]).numpy()).save("first.png")
    np.save("depth.npy", 7 * depth[0].numpy())
    poses = camera.world_from_camera.copy()
    poses[:, :3, 3] *= 7
    (tmp_path / "poses.txt").write_text(realestate10k(replace(camera, world_from_camera=poses)))

    ccmdit("preview --image first.png --camera pan_left --frames 12 --output frames")
    ccmdit("preview --image first.png --camera poses.txt --depth depth.npy --output frames")
    files = sorted((tmp_path / "frames").iterdir())
    last = np.asarray(Image.open(files[-1])) / 255
    assert len(files) == 9
    assert 0.6 < last[..., 3].mean() < 0.97
    assert np.abs(last[..., :3] - truth[-1].numpy())[last[..., 3] == 1].mean() < 0.02

    write_video(tmp_path / "true.mp4", to_bytes(truth).numpy(), 24)
    report = json.loads(ccmdit("measure true.mp4 --camera poses.txt --depth depth.npy --json --plot plot.png").out)
    assert report["followed"] is True
    assert report["found"]["turn_degrees"] == pytest.approx(12, abs=0.5)
    assert "Not followed" in ccmdit("measure true.mp4 --camera poses.txt --subject-distance 2").out
    assert "depth.npy" in ccmdit("measure depth.npy --camera static", status=1).err


def test_a_video_keeps_its_colours_and_is_written_whole_or_not_at_all(tmp_path):
    frame = np.full((32, 32, 3), (200, 40, 90), np.uint8)
    write_video(path := tmp_path / "a.mp4", [frame] * 3, 24)

    def failing():
        yield frame * 0
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        write_video(path, failing(), 24)
    assert np.abs(read_frames(path).astype(int) - frame).max() <= 3
    assert list(tmp_path.iterdir()) == [path]


def test_sixteen_bit_grey_keeps_its_range(tmp_path):
    Image.fromarray(np.array([[0, 32768, 65535]], np.uint16)).save(tmp_path / "depth.png")
    assert read_picture(tmp_path / "depth.png")[0, 0, :, 0].tolist() == pytest.approx([0, 0.5, 1], abs=1e-4)


@pytest.mark.parametrize("what", ["step", "camera", "products", "decode"])
def test_bench_reports_seconds(ccmdit, what):
    assert (
        json.loads(ccmdit(f"bench {what} --frames 1 --size 32x32 --repeats 1 --dtype fp32 --json").out)["seconds"] > 0
    )
