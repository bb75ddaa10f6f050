"""Sites built once a session, served on loopback under a sub-path, and a browser to read them."""

import os
import re
import shutil
import time
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

import fabricbook
from support import RECORDS
from tools import npm_packages

SUB_PATH = "/some/where/"
PAUSE_S = 0.1
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


class _Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        inside = path.startswith(SUB_PATH)
        return super().translate_path("/" + path.removeprefix(SUB_PATH) if inside else "/-/none")

    def end_headers(self):
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()

    def copyfile(self, source, outputfile):
        """Pause inside each file, so that a test which forgets to wait fails on every machine."""
        with suppress(ConnectionError):
            outputfile.write(source.read(2048))
            time.sleep(PAUSE_S)
            super().copyfile(source, outputfile)

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64


@pytest.fixture(scope="session")
def serve():
    """`serve(folder)` gives the address of a site."""
    servers = []

    def start(folder):
        server = _Server(("127.0.0.1", 0), partial(_Handler, directory=folder))
        Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        servers.append(server)
        return f"http://127.0.0.1:{server.server_port}{SUB_PATH}"

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture(scope="session")
def runtime():
    return npm_packages.unpacked(npm_packages.PYODIDE)


@pytest.fixture(scope="session")
def npm(runtime):
    if runtime is None:
        give_up("npm is not on the path")


def give_up(why):
    if os.environ.get("FABRICBOOK_REQUIRE_BROWSER") == "1":
        pytest.fail(why, pytrace=False)
    pytest.skip(why)


@pytest.fixture(scope="session")
def site(tmp_path_factory, runtime):
    """The frozen records' site, with no repository address."""
    folder = tmp_path_factory.mktemp("real")
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("FABRICBOOK_REPOSITORY", raising=False)
        fabricbook.build(
            out=folder / "generated", site=folder / "site", records=RECORDS, runtime=runtime
        )
    return folder / "site"


@pytest.fixture(scope="session")
def address(serve, site):
    return serve(site)


@pytest.fixture(scope="session")
def browser():
    try:
        from playwright.sync_api import Error, sync_playwright
    except ImportError:
        give_up("Playwright is not installed")
    on_path = filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
    with sync_playwright() as playwright:
        try:
            chromium = playwright.chromium.launch(executable_path=next(on_path, None))
        except Error as error:
            give_up(f"no Chromium (try `playwright install chromium`): {error.message[:100]}")
        yield chromium
        chromium.close()


@pytest.fixture
def page(browser):
    """A page that fails its test on any console error, dialog or request to another host."""
    context = browser.new_context(viewport={"width": 1300, "height": 900}, reduced_motion="reduce")
    faults = []

    def refuse(route):
        faults.append(f"request to {route.request.url}")
        route.abort()

    context.route(re.compile(r"^(?!http://127\.0\.0\.1:)"), refuse)
    context.on("console", lambda line: line.type == "error" and faults.append(line.text))
    context.on("weberror", lambda error: faults.append(str(error.error)))
    context.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
    yield context.new_page()
    context.close()
    assert faults == []


@pytest.fixture
def arrived(page):
    """`arrived(pattern)` returns once such a page has loaded, been set up and been drawn."""

    def wait(pattern="**"):
        page.wait_for_url(pattern)
        page.wait_for_selector("html[data-ready]", state="attached")
        page.evaluate(TWO_FRAMES)
        return page

    return wait


@pytest.fixture
def open_page(page, arrived):
    def visit(address):
        page.goto(address)
        return arrived()

    return visit
