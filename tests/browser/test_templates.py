"""The shipped workflows in ComfyUI's own page."""

import pytest
from playwright.sync_api import expect

from support.browser import Page
from support.workflows import NAMES, document, to_graph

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
