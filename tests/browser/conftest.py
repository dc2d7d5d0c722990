import pytest

from support.browser import Page, chromium


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module", params=["canvas", "vue"])
def page(request, browser, server):
    page = Page(browser, server, vue=request.param == "vue")
    yield page
    page.page.close()


@pytest.fixture
def ui(page):
    yield page
    errors, page.errors[:] = list(page.errors), []
    assert not errors
