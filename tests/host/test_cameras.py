"""Camera files and other models' sockets, through the nodes."""

import numpy as np
import pytest
import torch

from ccmdit_core.camera.formats.reading import read_camera
from ccmdit_core.camera.formats.writing import write_camera
from ccmdit_core.camera.trajectory import Timing
from support.footage import move
from support.workflows import inputs_of, only, to_graph

pytestmark = pytest.mark.host


def write_shot(path, preset="orbit_left:30"):
    write_camera(path, move(preset, 1920, 1080, 120).timed(Timing(1001, 24, 120)), "chan")


def test_import_edit_export_lands_on_the_original(node, base):
    write_shot(base / "input/shot é.chan")
    camera = node("CCMDiTImportCamera", file="shot é.chan", width=832, height=480, frames=81, fps=16.0)[0]
    assert "Read as chan: camera to world, OpenGL axes, 120 poses" in node.notes
    assert "estimated to be 1 units away" in node.notes
    camera = node("CCMDiTEditTrajectory", trajectory=camera, frames=49)[0]
    back = read_camera(base / "output" / node("CCMDiTExportCamera", trajectory=camera)).camera
    assert back.timing == Timing(1001, 24, 120)
    np.testing.assert_allclose(
        back.world_from_camera, read_camera(base / "input/shot é.chan").camera.world_from_camera, atol=1e-3
    )
    with pytest.raises(Exception, match="outside the output folder"):
        node("CCMDiTExportCamera", trajectory=camera, filename_prefix="../escaped")


def test_a_changed_file_reruns_and_a_missing_one_gives_the_same_shot(server):
    graph, file = to_graph("import_and_export_camera"), server.base / "input/changing.chan"
    key, inputs = only(graph, "CCMDiTImportCamera"), inputs_of(graph, "CCMDiTImportCamera")
    inputs.update(file=file.name, frames=5)
    graph = {key: graph[key], "report": {"class_type": "ReportCameras", "inputs": {"trajectory": [key, 0]}}}
    write_shot(file)
    first = server.run(graph)
    write_shot(file, "tilt_up")
    second = server.run(graph)
    assert second["report"] != first["report"]
    file.unlink()
    assert "no camera file" in server.refusal(graph)
    inputs["poses"] = second[key]["ccmdit_poses"][0]
    assert server.run(graph)["report"] == second["report"]


@pytest.fixture
def wan(node):
    text = [[torch.zeros(1, 4, 32), {}]]
    return {"positive": text, "negative": text, "vae": node("SmallVae", family="wan21")}


def test_a_truck_is_wans_own_pan_left(node, host_nodes):
    stock = node("WanCameraEmbedding", camera_pose="Pan Left", width=64, height=48, length=9, fx=0.5625, fy=1.0)[0]
    keys = f'[{{"time": 0}}, {{"time": 1, "x": {-0.3 * 8 / 9}}}]'
    path = f'{{"version": 1, "fov": {np.degrees(2 * np.arctan(32 / 48))}, "keys": {keys}}}'
    camera = node("CCMDiTTrajectoryBuilder", path=path, width=64, height=48, frames=9)[0]
    torch.testing.assert_close(node("CCMDiTToWanCamera", trajectory=camera)[0], stock, atol=1e-5, rtol=0)


def test_ati_reads_our_tracks(node, wan, picture):
    conditioned = []
    for path in ("pan_left", "pan_right"):
        camera = node("CCMDiTTrajectoryBuilder", path=path, width=90, height=60, frames=16)[0]
        tracks, _, _, width, height, length = node("CCMDiTToTracks", camera=camera)
        assert "96x64 and 17 frames" in node.notes
        size = {"width": width, "height": height, "length": length}
        positive = node("WanTrackToVideo", tracks=tracks, start_image=picture, **wan, **size)[0]
        conditioned.append(positive[0][1]["concat_latent_image"])
    assert not torch.allclose(*conditioned, atol=1e-3)  # tracks that it cannot read are silently ignored
