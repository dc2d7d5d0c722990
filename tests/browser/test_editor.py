"""The editor in a real ComfyUI page, in both node renderers."""

import json
import re

import numpy as np
import pytest
from numpy.testing import assert_allclose
from playwright.sync_api import expect

from ccmdit_core import bundled
from ccmdit_core.camera.path import CameraPath
from ccmdit_core.camera.presets import PRESETS
from ccmdit_core.camera.rig import CHANNELS, EASINGS
from ccmdit_core.models.checkpoints import read_dit
from support.browser import BUILDER
from support.footage import photo_scene

pytestmark = pytest.mark.browser

THREE_KEYS = json.dumps(
    {"version": 1, "keys": [{"time": 0}, {"time": 0.5, "x": 0.4, "z": 0.2}, {"time": 1, "x": 0.6, "z": 0.7}]}
)


def assert_server_gets_what_is_shown(ui):
    for shown, queued in zip(ui.shown(), ui.queued(), strict=True):
        assert_allclose(queued, shown, atol=1e-6, rtol=0)


def test_draw(ui):
    ui.editor()
    ui.press("Draw")
    angles, tremor = np.linspace(0, 1.2, 20), np.random.default_rng(0).normal(0, 0.004, 20)
    ui.drag(
        *(ui.in_set(-np.sin(a) * 0.6 + e, 0, 0.6 * (1 - np.cos(a)) - e) for a, e in zip(angles, tremor, strict=True))
    )
    assert 3 <= len(ui.path()["keys"]) <= 6
    assert ui.path()["moves"] == []
    positions = ui.shown()[0][:, :3, 3]
    assert_allclose(np.linalg.norm(positions - [0, 0, 0.6], axis=1), 0.6, atol=0.03)
    assert_server_gets_what_is_shown(ui)


def test_drag_undo_and_redo(ui):
    ui.editor(THREE_KEYS)
    # Frontend 1.32.9 rewrites a node with no widgets when it first loads one, and takes that for an edit.
    ui.open(ui.page.evaluate("app.graph.serialize()"))
    ui.page.locator(".ccmdit .panel").wait_for()
    ui.press("Top")
    ui.page.evaluate("Object.assign(app.canvas.ds, {scale: 0.8}), app.canvas.setDirty(true, true)")
    ui.page.wait_for_timeout(300)
    ui.drag(ui.in_set(0.4, 0, 0.2), ui.in_set(0.1, 0, 0.2), ui.in_set(-0.2, 0, 0.3))
    dragged = ui.text()
    assert_allclose(ui.shown()[0][25, :3, 3], [-0.2, 0, 0.3], atol=0.02)

    for keys, text, x in (("Control+z", THREE_KEYS, 0.4), ("Control+Shift+z", dragged, -0.2)):
        ui.page.keyboard.press("Control", delay=200)  # ComfyUI looks for changes now, and any would cost the redo
        ui.page.keyboard.press(keys)
        shows = f"Math.abs(document.querySelector('.ccmdit')?.editor.store?.path.keys[1].x - {x}) < 0.02"
        ui.page.wait_for_function(shows)
        assert ui.text() == text
    assert ui.ask("editor.store.view.name") == "Top"
    ui.type("Down", -0.25)  # an edit after an undo still reaches the graph
    assert ui.path()["keys"][1]["y"] == -0.25
    assert_server_gets_what_is_shown(ui)


def test_gizmos_move_along_one_axis_and_aim(ui):
    ui.editor(THREE_KEYS)
    ui.press("Top")
    ui.drag(ui.in_set(0.4, 0, 0.2))
    per_pixel = 1 / ui.ask("editor.panel.set.viewpoint.scale")
    ui.drag(ui.in_set(0.4, 0, 0.2 + 62 * per_pixel), ui.in_set(0.1, 0, 0.5))
    ui.drag(ui.in_set(0.4 + 34 * per_pixel, 0, 0.2), ui.in_set(0.2 + 34 * per_pixel, 0, 0.4))
    key = ui.path()["keys"][1]
    assert (key["x"], key["z"]) == pytest.approx((0.2, 0.2), abs=0.02)
    assert key["pan"] == pytest.approx(-45, abs=3)


def test_presets_combine_chain_and_become_keys(ui):
    ui.editor("static")
    ui.press("Clear")
    ui.choose("Preset", "orbit_right")
    ui.type("Amount°", 60)
    ui.choose("Preset", "zoom_in")
    ui.choose("Timing", "after")
    ui.choose("Preset", "crane_up")
    assert [(move["start"], move["end"]) for move in ui.path()["moves"]] == [(0, 0.5), (0, 0.5), (0.5, 1)]
    assert_server_gets_what_is_shown(ui)
    before = ui.shown()
    ui.press("Make keys")
    assert ui.path()["moves"] == []
    assert 3 <= len(ui.path()["keys"]) <= 20
    for made, original in zip(ui.shown(), before, strict=True):
        assert_allclose(made, original, atol=0.006)


def test_keys_are_added_retimed_held_and_deleted(ui):
    ui.editor(THREE_KEYS)
    ui.drag(ui.on_screen("timeline", 0.26, 0.2))
    ui.page.keyboard.press("k")
    ui.drag(ui.on_screen("timeline", 0.5, 0.78), ui.on_screen("timeline", 0.69, 0.78))
    assert [key["time"] for key in ui.path()["keys"]] == pytest.approx([0, 0.25, 0.7, 1], abs=0.021)
    ui.page.keyboard.press("h")
    ui.settle()
    assert_allclose(ui.shown()[0][36], ui.shown()[0][39])
    ui.page.keyboard.press("Delete")
    assert len(ui.path()["keys"]) == 4  # and the node is still there


def test_view_settings_never_change_the_shot(ui):
    ui.editor()
    before = ui.graph()
    ui.drag(ui.on_screen("timeline", 0.1, 0.2), ui.on_screen("timeline", 0.5, 0.2))
    assert ui.ask("editor.store.frame") == 25
    ui.drag(ui.on_screen("set", 0.1, 0.1), ui.on_screen("set", 0.3, 0.2))
    for name in ("Side", "Front", "Fit", "Arrows", "▶"):
        ui.press(name)
    ui.page.wait_for_function("document.querySelector('.ccmdit').editor.store.frame !== 25")
    ui.page.keyboard.press("Space")
    ui.page.keyboard.press("e")
    assert ui.page.locator(".ccmdit").bounding_box()["width"] > 1400
    ui.page.keyboard.press("Escape")
    ui.settle()
    assert ui.page.locator(".ccmdit").bounding_box()["width"] < 700
    assert ui.graph() == before


def test_lens_and_format(ui):
    ui.editor("arc_left")
    last = ui.shown()[0][-1]
    ui.press("Camera")
    ui.type("Lens mm", 24)
    ui.choose("Size and length", "Wan 480p")
    assert ui.path()["fov"] == pytest.approx(73.7, abs=0.05)
    assert len(ui.shown()[0]) == 81
    assert_allclose(ui.shown()[0][-1], last, atol=1e-12)
    assert_server_gets_what_is_shown(ui)
    ui.choose("Size and length", "Demonstration model")
    assert tuple(ui.ask("[editor.store.format.width, editor.store.format.height]")) in read_dit(bundled.MODEL)[0].sizes


def test_the_path_survives_reload_copy_and_api_export(ui):
    ui.editor(picture=True)
    ui.choose("Preset", "dolly_in")
    text, shown = ui.text(), ui.shown()[0]
    # ComfyUI stores the graph on a timer. One in the page comes after it, however slow the page is.
    ui.page.evaluate("new Promise(done => setTimeout(done, 2000))")
    ui.page.reload()
    ui.ready()
    ui.page.locator(".ccmdit .panel").wait_for()
    assert ui.text() == text
    ui.page.evaluate("graph => app.loadApiJson(graph, 'exported')", ui.graph())
    ui.page.wait_for_function("document.querySelector('.ccmdit')?.editor.store?.path.moves.length === 2")
    assert_allclose(ui.shown()[0], shown)
    ui.page.evaluate(
        "type => { app.canvas.copyToClipboard(app.graph.findNodesByType(type)); app.canvas.pasteFromClipboard(); }",
        BUILDER,
    )
    assert [node["inputs"]["path"] for node in ui.graph().values() if node["class_type"] == BUILDER] == [text] * 2


def test_the_picture_appears_unqueued_and_a_click_chooses_the_subject(ui):
    ui.editor("pan_left:30", picture=True)
    ui.page.wait_for_function("document.querySelector('.ccmdit').editor.panel.stage.backdrop.picture.width === 600")
    status, says = ui.page.locator(".ccmdit .status"), re.compile(r"turns 30° · (\d+)% of the last frame is new")
    ui.page.wait_for_timeout(500)
    expect(status).to_contain_text(says)
    share = says.search(status.inner_text())
    assert int(share[1]) == pytest.approx(100 * (1 - photo_scene("pan_left:30", 640, 360).shown()[-1]), abs=2)
    for _ in range(2):  # the first click goes back to the picture
        ui.drag(ui.on_screen("shot", 0.7, 0.5))
    assert ui.path()["subject"] == pytest.approx([0.2, 0], abs=0.01)


def test_one_button_brings_depth_without_running_the_rest(ui):
    ui.editor(picture=True)
    ui.page.evaluate(
        """type => {
            const [[builder], [loader]] = [type, "LoadImage"].map(name => app.graph.findNodesByType(name));
            const depth = LiteGraph.createNode("SlopingGeometry");
            app.graph.add(depth);
            loader.connect(0, depth, 0);
            depth.connect(0, builder, builder.findInputSlot("depth"));
        }""",
        BUILDER,
    )
    expect(ui.page.locator(".ccmdit .status")).to_contain_text("Run inputs to see the depth")
    ui.press("Run inputs")
    ui.page.wait_for_function("document.querySelector('.ccmdit').editor.panel.stage.backdrop.depth?.metric")
    assert ui.ask("editor.panel.stage.backdrop.depth.values[200 * 600]") == pytest.approx(2 / 3, abs=2e-3)
    (job,) = ui.server.request("/history?max_items=1").values()
    assert "ReportCameras" not in json.dumps(job["prompt"][2])


def test_a_malformed_path_is_shown_and_kept(ui):
    ui.editor(text := "<img src=x onerror=alert(1)>", broken=True)
    expect(ui.page.locator(".ccmdit [role=alert]")).to_contain_text(text)
    assert ui.page.locator(".ccmdit img").count() == 0
    assert ui.text() == text
    ui.page.get_by_label("The path as text").fill("tilt_up")
    ui.press("Apply")
    ui.page.locator(".ccmdit .panel").wait_for()
    assert_server_gets_what_is_shown(ui)


def random_path(rng):
    times = np.sort(rng.choice(101, rng.integers(0, 7), replace=False)) / 100
    reach = dict(zip(CHANNELS, [0.5, 0.5, 0.5, 200, 40, 200, 40, 60, 0.4], strict=True))
    keys = [
        {"time": time, "easing": rng.choice(list(EASINGS))}
        | {name: size * rng.uniform(-1, 1) + 2 * (name == "zoom") for name, size in reach.items() if rng.random() < 0.6}
        for time in times
    ]
    moves = [
        {"preset": name, "start": rng.uniform(0, 0.5), "end": rng.uniform(0.6, 1)}
        for name in rng.choice(list(PRESETS), 3)
    ]
    scene = {
        "fov": rng.uniform(20, 100),
        "subject": rng.uniform(-0.3, 0.3, 2).tolist(),
        "horizon": rng.uniform(-50, 50),
    }
    style = {"aim": rng.choice(["free", "subject", "path"]), "constant_speed": rng.random() < 0.4}
    shake = {"amount": rng.uniform(0, 2), "seed": int(rng.integers(10**9))}
    return json.dumps({"version": 1, "keys": keys, "moves": moves, "shake": shake} | scene | style)


def test_typescript_and_python_agree_on_any_path(ui):
    ui.editor(frames=33, fps=25)
    rng = np.random.default_rng(0)
    for text in [*PRESETS, *(random_path(rng) for _ in range(60))]:
        path = CameraPath.parse(text)
        ui.ask(f"editor.store.preview(path => Object.assign(path, {path.model_dump_json()}))")
        expected = path.trajectory(640, 360, 33, 25)
        assert_allclose(ui.shown()[0], expected.world_from_camera, atol=1e-6, rtol=0)
        assert_allclose(ui.shown()[1], expected.lens[:, 0], atol=1e-6, rtol=0)


def test_twenty_editors_draw_and_then_rest(ui):
    ui.editor()
    ui.page.evaluate(
        """type => {
            for (let i = 1; i < 20; i++) {
                const node = LiteGraph.createNode(type);
                node.pos = [420 + (i % 5) * 700, 130 + Math.floor(i / 5) * 800];
                app.graph.add(node);
            }
            Object.assign(app.canvas.ds, {scale: 0.25, offset: [200, 300]});
            app.canvas.setDirty(true, true);
            window.drawings = 0;
            const reset = CanvasRenderingContext2D.prototype.reset;
            CanvasRenderingContext2D.prototype.reset = function () {
                window.drawings += Boolean(this.canvas.closest(".ccmdit"));
                reset.call(this);
            };
        }""",
        BUILDER,
    )
    show_the_ball = """[...document.querySelectorAll('.ccmdit canvas.shot')].filter(canvas => {
        const [red, , blue] = canvas.getContext('2d').getImageData(canvas.width / 2 - 12, canvas.height / 2, 1, 1).data;
        return red > blue + 80;
    }).length === 20"""
    ui.page.wait_for_function(show_the_ball, polling=500, timeout=90_000)
    ui.page.wait_for_timeout(1500)
    drawings = ui.page.evaluate("window.drawings")
    ui.page.wait_for_timeout(1000)
    assert ui.page.evaluate("window.drawings") == drawings >= 57
