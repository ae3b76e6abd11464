"""Fixtures for the browser tests, which run against the built site (`make build`).

`page` is a tablet on the home screen, with Python ready. `open_page(...)` makes further devices.
A console error, an uncaught exception or a request to another origin fails the test, unless it
is marked `@pytest.mark.expect_errors("pattern", ...)`. A failed test leaves its traces in
test-results/.
"""

import os
import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from e2e.chromium import launch, launch_on_profile
from e2e.driving import QUICK_TIMERS, TABLET, TIMEOUT_MS, wait_until_ready
from e2e.hosting import Host
from haute_seat.places import CHECKOUT, SITE

# Filling the offline cache would slow every test that is not about it.
_WITHOUT_SERVICE_WORKER = "delete Navigator.prototype.serviceWorker;"
# A real link may be opened only on the private network of test_linked.py.
_WITHOUT_WEBRTC = "delete window.RTCPeerConnection; delete window.webkitRTCPeerConnection;"
# A snapshot at every step is slow, so it is for hunting a failure.
_TRACES_THE_PAGE = "E2E_SNAPSHOTS" in os.environ
_FAILED = pytest.StashKey[bool]()

expect.set_options(timeout=TIMEOUT_MS)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    item.stash[_FAILED] = item.stash.get(_FAILED, False) or report.failed
    return report


@pytest.fixture(scope="session")
def site():
    if not (SITE / "index.html").exists():
        pytest.fail("The browser tests need the built site. Run: make build", pytrace=False)
    return SITE


@pytest.fixture
def host(site):
    with Host(site) as host:
        yield host


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    with launch(playwright) as browser:
        yield browser


@pytest.fixture
def open_page(request, playwright, browser, host):
    """Opens the site on a new device, which shares no storage with any other."""
    contexts, own_browsers, problems = [], [], []

    def open_page(
        *,
        size=TABLET,
        url=None,
        wait=True,
        real_time=False,
        service_worker=False,
        init_scripts=(),
        launch_args=(),
        profile=None,
        **context_options,
    ):
        """`context_options` are Playwright's: color_scheme, reduced_motion, has_touch...

        Only with a `profile` folder does the browser's cache keep large files.
        """
        url = url or host.url
        viewport = {"width": size[0], "height": size[1]}
        options = {"viewport": viewport, "has_touch": True} | context_options
        if profile:
            context = launch_on_profile(playwright, profile, **options)
        elif launch_args:
            own_browsers.append(launch(playwright, launch_args))
            context = own_browsers[-1].new_context(**options)
        else:
            context = browser.new_context(**options)
        contexts.append(context)
        context.set_default_timeout(TIMEOUT_MS)
        watch(context, url, problems)
        context.add_init_script(_WITHOUT_WEBRTC)
        if not real_time:
            context.add_init_script(QUICK_TIMERS)
        if not service_worker:
            context.add_init_script(_WITHOUT_SERVICE_WORKER)
        for script in init_scripts:
            context.add_init_script(script)
        page = context.new_page()
        page.goto(url, wait_until="commit")
        try:
            if wait:
                wait_until_ready(page)
        finally:
            # Only now, or each trace would copy the 15 MB of the runtime.
            context.tracing.start(snapshots=_TRACES_THE_PAGE)
        return page

    yield open_page

    expected = [each for mark in request.node.iter_markers("expect_errors") for each in mark.args]
    problems = [text for text in problems if not any(re.search(each, text) for each in expected)]
    failed = problems or request.node.stash.get(_FAILED, False)
    name = re.sub(r"\W+", "-", request.node.name)[:120]
    for number, context in enumerate(contexts, 1):
        context.tracing.stop(
            path=CHECKOUT / f"test-results/{name}-{number}.zip" if failed else None
        )
        context.close()
    for own in own_browsers:
        own.close()
    if problems:
        pytest.fail("The page reported:\n" + "\n".join(problems), pytrace=False)


@pytest.fixture
def page(open_page):
    return open_page()


def watch(context, url, problems):
    def on_console(message):
        if message.type == "error":
            problems.append(f"console error: {message.text} ({message.location['url']})")

    def on_request(request):
        address = urlsplit(request.url)
        if address.scheme not in ("blob", "data") and address.netloc != urlsplit(url).netloc:
            problems.append(f"foreign request: {request.url}")

    context.on("console", on_console)
    context.on("weberror", lambda event: problems.append(f"uncaught: {event.error}"))
    context.on("request", on_request)
