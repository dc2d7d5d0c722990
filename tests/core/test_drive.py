import json

import numpy as np
import pytest
import torch
from numpy.testing import assert_allclose
from safetensors.torch import load_file

from ccmdit_core.camera.trajectory import Trajectory
from ccmdit_core.drive import sockets
from ccmdit_core.drive.tracks import project_tracks
from ccmdit_core.drive.wan import wan_embedding, wan_format
from ccmdit_core.warp.scene import WarpScene
from support.footage import move
from support.vectors import OWN

WAN = load_file(OWN / "wan_camera.safetensors")


@pytest.mark.parametrize("case", sorted({key.split(".")[0] for key in WAN}))
def test_the_wan_embedding_matches_comfyuis(case):
    expected, poses = WAN[f"{case}.embedding"], WAN[f"{case}.c2w"].numpy()
    height, width = expected.shape[3:]
    lens = np.tile(WAN[f"{case}.intrinsics_px"].numpy() / ([width, height] * 2), (len(poses), 1))
    torch.testing.assert_close(wan_embedding(Trajectory(poses, lens, width, height), 1.0), expected, atol=1e-5, rtol=0)


def test_the_wan_embedding_follows_a_zoom():
    camera = move("zoom_in:1", 32, 16, 5)
    rays = camera.rays(32, 16)[-1]
    assert_allclose(
        wan_embedding(camera)[0, 15::4, 1].permute(1, 2, 0), rays / np.linalg.norm(rays, axis=-1)[..., None], atol=1e-6
    )


@pytest.mark.parametrize(
    ("frames", "fitted"), [(1, 1), (2, 1), (3, 5), (16, 17), (51, 53), (72, 73), (76, 77), (81, 81)]
)
def test_any_format_is_fitted_to_wan(frames, fitted):
    assert wan_embedding(wan_format(move("arc_left", 50, 30, frames))).shape == (1, 24, (fitted + 3) // 4, 32, 48)


@pytest.mark.parametrize("size", [(832, 480), (480, 832), (1000, 300)])
def test_cameractrl_poses_both_ways(size):
    camera = move("arc_left+zoom_in", *size)
    rows = sockets.to_cameractrl(camera, 5)
    assert rows[0][5:7] == [1280, 720]
    assert rows[0][1] * max(size[0], size[1] * 16 / 9) == pytest.approx(camera.intrinsics[0, 0, 0])
    back = sockets.from_cameractrl(rows, 5).cropped_to(*size)
    assert_allclose(back.relative_poses, camera.relative_poses, atol=1e-12)
    assert_allclose(back.lens, camera.lens)


def test_3d_cameras_both_ways():
    camera = move("orbit_right:90+roll_left", 640, 360, 3)
    cameras = sockets.to_load3d(camera)
    assert_allclose([list(entry["position"].values()) for entry in cameras[::2]], [[0, 0, 1], [1, 0, 0]], atol=1e-12)
    assert_allclose([list(entry["target"].values()) for entry in cameras], 0, atol=1e-12)
    for dropped in ("up", "quaternion"):
        back = sockets.from_load3d([{k: v for k, v in entry.items() if k != dropped} for entry in cameras], 640, 360)
        assert_allclose(back.relative_poses, camera.relative_poses, atol=1e-12)
        assert_allclose(back.lens, camera.lens)


def test_tracks_show_parallax_and_end_where_they_are_hidden():
    nearness = torch.full((120, 160), 0.25)
    nearness[:, 80:120] = 1
    camera = move("truck_right:0.3", 160, 120, 5)
    tracks = project_tracks(WarpScene(torch.zeros(120, 160, 3), nearness, camera), 48, 121)
    shift = (tracks.path[0] - tracks.path[-1])[:8, 0] / (0.3 * camera.intrinsics[0, 0, 0])
    assert shift.tolist() == pytest.approx([0.25] * 4 + [1] * 2 + [0.25] * 2, abs=1e-4)
    assert tracks.visible[-1, :8].tolist() == [False, True, False, False, True, True, True, True]
    lengths = [len(track) for track in json.loads(tracks.to_json(end_when_hidden=True))[:8]]
    assert [length == 121 for length in lengths] == tracks.visible[-1, :8].tolist()
