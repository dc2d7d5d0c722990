"""ComfyUI's own page in Chromium, and the camera editor in it."""

import json
import shutil
from contextlib import contextmanager

import numpy as np
from playwright.sync_api import sync_playwright
from scipy.spatial.transform import Rotation

from ccmdit_core.camera.trajectory import rigid

BUILDER = "CCMDiTTrajectoryBuilder"
EMPTY = {"nodes": [], "links": [], "groups": [], "last_node_id": 0, "last_link_id": 0, "version": 0.4}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        arguments = [*QUIET, "--enable-unsafe-swiftshader"]
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=arguments)


class Page:
    def __init__(self, browser, server, vue=False, palette="dark"):
        settings = {
            "TutorialCompleted": True,
            "VueNodes.Enabled": vue,
            "ColorPalette": palette,
            "Minimap.Visible": False,
        }
        server.request("/api/settings", {f"Comfy.{name}": value for name, value in settings.items()})
        self.server, self.page, self.errors = server, browser.new_page(viewport={"width": 1500, "height": 950}), []
        self.page.route(lambda url: not url.startswith(server.url), lambda route: route.abort())
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("dialog", lambda dialog: dialog.accept())
        self.page.goto(server.url)
        self.ready()

    def ready(self):
        self.page.wait_for_function("window.app?.extensionManager?.workflow?.activeWorkflow", timeout=120_000)
        self.page.locator("#splash-loader").wait_for(state="hidden", timeout=120_000)

    def settle(self):
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def open(self, workflow):
        self.page.evaluate("workflow => app.loadGraphData(workflow)", workflow)
        self.settle()

    def graph(self):
        return self.page.evaluate("app.graphToPrompt().then(job => job.output)")

    def editor(self, path="orbit_left", picture=False, broken=False, **format):
        """A new graph of one builder, whose last pose goes to an output."""
        self.page.evaluate(
            """async ([type, values, picture, empty]) => {
                await app.loadGraphData({...empty, id: crypto.randomUUID()});
                const add = (type, pos) => {
                    const node = Object.assign(LiteGraph.createNode(type), {pos});
                    app.graph.add(node);
                    return node;
                };
                const builder = add(type, [420, 130]);
                builder.setSize([680, 720]);
                for (const widget of builder.widgets) widget.value = values[widget.name] ?? widget.value;
                builder.connect(0, add("ReportCameras", [1150, 130]), 0);
                if (picture) {
                    const loader = add("LoadImage", [90, 130]);
                    loader.widgets[0].value = "ccmdit_coffee.png";
                    loader.connect(0, builder, builder.findInputSlot("picture"));
                }
                Object.assign(app.canvas.ds, {scale: 1, offset: [0, 0]});
                app.canvas.emitBeforeChange();
                app.canvas.emitAfterChange();
                app.canvas.setDirty(true, true);
            }""",
            [BUILDER, {"path": path, **format}, picture, EMPTY],
        )
        self.page.locator(".ccmdit .text" if broken else ".ccmdit .panel").wait_for()
        self.settle()

    def ask(self, expression):
        return self.page.evaluate(f"(editor => {expression})(document.querySelector('.ccmdit').editor)")

    def text(self):
        return next(node for node in self.graph().values() if node["class_type"] == BUILDER)["inputs"]["path"]

    def path(self):
        return json.loads(self.text())

    def shown(self):
        """World-from-camera and focal lengths, as the editor draws them."""
        rows = np.array(self.ask("editor.store.cameras.map(c => [...c.position, ...c.rotation, c.focal])"))
        return rigid(Rotation.from_quat(rows[:, 3:7]).as_matrix(), rows[:, :3]), rows[:, 7]

    def queued(self):
        """The same, as the server makes them when the page queues its graph."""
        with self.page.expect_response(
            lambda response: response.url.endswith("/prompt") and response.request.method == "POST"
        ) as sent:
            self.page.evaluate("app.queuePrompt(0)")
        outputs = self.server.wait(sent.value.json()["prompt_id"])["outputs"]
        report = next(output for output in outputs.values() if "poses" in output)
        return np.array(report["poses"]), np.array(report["focals"])

    def press(self, name):
        self.page.locator(".ccmdit").get_by_role("button", name=name, exact=True).click()
        self.settle()

    def choose(self, menu, option):
        self.page.locator(".ccmdit").get_by_role("combobox", name=menu, exact=True).first.select_option(option)
        self.settle()

    def type(self, label, value):
        field = self.page.locator(".ccmdit").get_by_label(label, exact=True).first
        field.fill(str(value))
        field.press("Enter")
        self.settle()

    def on_screen(self, canvas, x, y):
        """From fractions of one of the editor's canvases."""
        box = self.page.locator(f".ccmdit canvas.{canvas}").bounding_box()
        return box["x"] + x * box["width"], box["y"] + y * box["height"]

    def in_set(self, x, y, z):
        """Where a point of the world is on the screen."""
        project = f"set.viewpoint.project(editor.store.rig.subject.clone().set({x}, {y}, {z}))"
        script = f"(set => (at => [at.x / set.width, at.y / set.height])({project}))(editor.panel.set)"
        return self.on_screen("set", *self.ask(script))

    def drag(self, *points):
        self.page.mouse.move(*points[0])
        self.page.mouse.down()
        for point in points[1:]:
            self.page.mouse.move(*point)
        self.page.mouse.up()
        self.settle()
