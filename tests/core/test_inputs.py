"""Ordinary files give the right result."""

import json
from fractions import Fraction

import av
import numpy as np
import pytest
import torch
from PIL import Image

from ccmdit_core import bundled, cli
from ccmdit_core.media import read_picture
from ccmdit_core.pictures import to_bytes
from ccmdit_core.t5 import TextEncoder
from support.footage import photo_scene, read_frames


def run(*arguments):
    assert cli.main([str(argument) for argument in arguments]) == 0


def turned(picture, path):
    exif = Image.Exif()
    exif[0x0112] = 6
    picture.transpose(Image.Transpose.ROTATE_90).save(path, exif=exif)


SAVES = {
    "alpha.png": lambda picture, path: picture.convert("RGBA").save(path),
    "grey with alpha.png": lambda picture, path: picture.convert("LA").save(path),
    "grey.png": lambda picture, path: picture.save(path),
    "palette.gif": lambda picture, path: picture.convert("P").save(path),
    "16 bits.png": lambda picture, path: Image.fromarray(np.asarray(picture, np.uint16) * 257).save(path),
    "float.tif": lambda picture, path: Image.fromarray(np.asarray(picture, np.float32) / 255).save(path),
    "cmyk.tif": lambda picture, path: picture.convert("CMYK").save(path),
    "téléphone.png": turned,
}


@pytest.mark.parametrize("name", SAVES)
def test_a_picture_reads_the_same_however_it_was_saved(tmp_path, name):
    grey = Image.open(bundled.PICTURE).convert("L").resize((37, 21))
    SAVES[name](grey, tmp_path / name)
    expected = torch.tensor(np.asarray(grey) / 255).float()[None, ..., None].expand(-1, -1, -1, 3)
    torch.testing.assert_close(read_picture(tmp_path / name), expected)


@pytest.mark.parametrize("frames", [1, 2])
def test_one_or_two_frames_at_an_odd_size_under_any_name(tmp_path, frames):
    (folder := tmp_path / "Zoë's shots (1)").mkdir()
    Image.open(bundled.PICTURE).resize((151, 99)).save(picture := folder / "café 100%.png")
    common = "--image", picture, "--camera", "pan_left:3", "--frames", frames
    run("preview", *common, "--output", folder / "vue %d.mp4")
    run("generate", *common, "--steps", 3, "--output", folder / "vidéo.mp4")
    preview, video = read_frames(folder / "vue %d.mp4"), read_frames(folder / "vidéo.mp4")
    assert (preview.shape, video.shape) == ((frames, 99, 151, 3), (frames, 72, 128, 3))
    assert np.abs(preview[0] / 255 - read_picture(picture)[0].numpy()).mean() < 0.01


def test_a_phone_video_is_scored_upright_and_by_the_clock(tmp_path, capsys):
    kept = [*range(18), *range(18, 49, 3)]  # the light fails, and the rate drops to a third
    path = '{"version": 1, "moves": [{"preset": "pan_right", "amount": 12, "easing": "linear"}]}'
    frames = to_bytes(photo_scene(path, 240, 320, 49).render()[0]).numpy()
    with av.open(str(tmp_path / "phone.mov"), "w") as container:
        stream = container.add_stream("libx264", 30, {"crf": "12"}, width=320, height=240)
        stream.set_display_rotation(-90)
        for number in kept:
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(np.rot90(frames[number])), "rgb24")
            frame.pts, frame.time_base = number, Fraction(1, 30)
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    run("measure", tmp_path / "phone.mov", "--camera", path, "--json")
    report = json.loads(capsys.readouterr().out)
    assert report["followed"] is True
    assert report["per_frame_cam_mc"] < 0.005


def test_a_playlist_cannot_make_the_reader_open_another_file(tmp_path, capsys):
    run(
        "preview", "--image", bundled.PICTURE, "--camera", "static", "--frames", 2, "--output", tmp_path / "private.mp4"
    )
    (tmp_path / "list.mp4").write_text("ffconcat version 1.0\nfile private.mp4\n")
    with av.open(str(tmp_path / "list.mp4")) as unguarded:
        assert next(unguarded.decode(video=0)).width == 600
    assert cli.main(["measure", str(tmp_path / "list.mp4"), "--camera", "static"]) == 1
    assert "Cannot read the video" in capsys.readouterr().err


@pytest.mark.training
def test_t5_gives_the_same_a_layer_at_a_time_and_never_computes_in_fp16():
    def encoder(dtype, resident):
        return TextEncoder("google-t5/t5-small", torch.device("cpu"), dtype, resident)

    text, streamed = "a harbour at dawn", encoder(torch.float32, resident=False)
    exact, half = encoder(torch.float32, resident=True)(text), encoder(torch.float16, resident=False)(text)
    assert torch.equal(streamed(text), exact)
    assert all(weight.is_meta for weight in streamed.model.parameters())
    assert half.dtype == torch.bfloat16
    assert (half - exact).norm() < 0.02 * exact.norm()
