"""The shipped workflows in ComfyUI's own page."""

import json

import pytest
from numpy.testing import assert_allclose
from playwright.sync_api import expect
from safetensors.numpy import load_file

from support.browser import BUILDER, Page
from support.server import ROOT
from support.workflows import NAMES, document, only, to_graph

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def fresh(browser, server):
    return Page(browser, server)


def test_the_editor_loads_only_when_its_node_is_used(fresh):
    def scripts():
        return " ".join(fresh.page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)"))

    fresh.page.evaluate("performance.setResourceTimingBufferSize(10000)")
    assert fresh.page.evaluate("app.extensions.some(extension => extension.name === 'CCMDiT.CameraEditor')")
    assert "/editor-" not in scripts()
    fresh.editor()
    assert "/editor-" in scripts()


@pytest.mark.parametrize("name", NAMES)
def test_a_workflow_opens_as_the_graph_that_host_tests_run(fresh, server, name):
    fresh.open(document(name))
    made, known = fresh.graph(), server.request("/object_info")
    for key, node in to_graph(name).items():
        if node["class_type"] in known:
            assert node["inputs"].items() <= made[key]["inputs"].items(), node["class_type"]


def test_the_first_template_runs_and_shows_its_score(fresh):
    fresh.open(document("camera_preview"))
    fresh.page.evaluate("app.queuePrompt(0)")
    expect(fresh.page.locator(".ccmdit-notes")).to_contain_text("Followed: the camera zoomed in", timeout=60_000)


@pytest.mark.parametrize(("name", "source"), [("workflow_1", BUILDER), ("workflow_import_1", "CCMDiTImportCamera")])
def test_a_stored_workflow_gives_its_cameras_and_a_video(fresh, server, name, source):
    fresh.open(json.loads((ROOT / f"tests/stored/{name}.json").read_bytes()))
    graph = fresh.graph()
    outputs = server.run(
        graph | {"report": {"class_type": "ReportCameras", "inputs": {"trajectory": [only(graph, source), 0]}}}
    )
    assert_allclose(
        outputs["report"]["poses"], load_file(ROOT / "tests/stored/results_1.safetensors")["poses"], atol=1e-6
    )
    assert outputs[only(graph, "SaveVideo")]["images"]


def test_a_note_inside_a_subgraph_is_shown_and_stays_text(fresh):
    workflow = json.loads(
        (ROOT / "tests/stored/workflow_import_1.json").read_text().replace("Read as gltf", "<img src=x>")
    )
    fresh.open(workflow)
    fresh.page.evaluate(
        """() => {
            const nodes = app.graph.nodes.filter(node => /^CCMDiT(Edit|Import)/.test(node.type));
            window.inner = app.graph.convertToSubgraph(new Set(nodes)).subgraph;
            app.queuePrompt(0);
        }"""
    )
    notes = "inner.nodes.map(node => node.widgets.find(w => w.name === 'ccmdit_notes')?.element.innerHTML).join()"
    fresh.page.wait_for_function(f"/turns(.|\\n)*turns/.test({notes})")
    assert "&lt;img src=x&gt;" in fresh.page.evaluate(notes)
