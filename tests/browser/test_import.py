import json

import pytest
from numpy.testing import assert_allclose
from playwright.sync_api import expect

from ccmdit_core.camera.formats.writing import write_camera
from support.browser import EMPTY
from support.footage import move

pytestmark = pytest.mark.browser


def test_upload_keep_and_open_in_the_editor(ui, tmp_path):
    camera = move("orbit_left:40+zoom_in", 640, 360, 51)
    write_camera(tmp_path / "<b>shot.glb", camera, "glb")
    (tmp_path / "<i>broken.txt").write_text("nothing here")
    ui.open(EMPTY)
    ui.page.evaluate(
        """() => {
            app.graph.add(Object.assign(LiteGraph.createNode("CCMDiTImportCamera"), {pos: [100, 130]}));
            Object.assign(app.canvas.ds, {scale: 1, offset: [0, 0]});
            app.canvas.setDirty(true, true);
        }"""
    )
    for name, note in (("<i>broken.txt", "<i>broken"), ("<b>shot.glb", "Read as gltf")):
        with ui.page.expect_file_chooser() as chooser:
            ui.page.get_by_role("button", name="Upload", exact=True).click()
        chooser.value.set_files(tmp_path / name)
        expect(ui.page.locator(".ccmdit-notes")).to_contain_text(note)
    (inputs,) = (node["inputs"] for node in ui.graph().values())
    assert len(json.loads(inputs["poses"])["rows"]) == 51
    assert "ccmdit_notes" not in inputs

    ui.page.get_by_role("button", name="Open in editor").click()
    ui.page.locator(".ccmdit .panel").wait_for()
    ui.press("Make keys")
    assert len(ui.path()["keys"]) < 15
    assert_allclose(ui.shown()[0], camera.relative_poses, atol=0.005)
