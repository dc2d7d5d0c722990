import pytest

from support.browser import Page, chromium
from support.server import ROOT, serving

OLD_FRONTEND = ROOT / ".venv/old-frontend/comfyui_frontend_package/static"


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def old_server(tmp_path_factory):
    """With the pack under a folder name of the kind that a downloaded archive gets."""
    base = tmp_path_factory.mktemp("old")
    with serving(base, "--front-end-root", OLD_FRONTEND, name="ccm dit é-0.1 (copy)") as server:
        yield server


@pytest.fixture(scope="module", params=["canvas", "vue", "old"])
def page(request, browser):
    server = request.getfixturevalue("old_server" if request.param == "old" else "server")
    page = Page(browser, server, vue=request.param == "vue")
    yield page
    page.page.close()


@pytest.fixture
def ui(page):
    yield page
    errors, page.errors[:] = list(page.errors), []
    assert not errors
