"""WebKit and Firefox through Selenium, since Playwright drives only its own builds of them."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from selenium import webdriver

from e2e.driving import TABLET


def _program(name, package):
    found = shutil.which(name)
    if not found:
        pytest.fail(f"{name} is missing. On Debian: apt-get install {package}", pytrace=False)
    return found


@pytest.fixture
def virtual_screen():
    """WebKitGTK has no headless mode."""
    command = [_program("Xvfb", "xvfb"), "-displayfd", "1", "-screen", "0", "1400x1100x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        yield f":{screen.stdout.readline().strip()}"
        screen.terminate()


@pytest.fixture
def webkit(virtual_screen):
    program = _program("WebKitWebDriver", "webkit2gtk-driver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(min(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    environment = os.environ | {"DISPLAY": virtual_screen, "GDK_BACKEND": "x11"}
    service = webdriver.WebKitGTKService(program, env=environment)
    with webdriver.WebKitGTK(options=options, service=service) as driver:
        yield driver


@pytest.fixture
def firefox(monkeypatch):
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    if esr := shutil.which("firefox-esr"):
        options.binary_location = esr
    beside_python = shutil.which("geckodriver", path=Path(sys.executable).parent)
    service = webdriver.FirefoxService(shutil.which("geckodriver") or beside_python)
    with webdriver.Firefox(options=options, service=service) as driver:
        yield driver


@pytest.fixture(params=["webkit", "firefox"])
def driver(request):
    driver = request.getfixturevalue(request.param)
    driver.set_window_size(*TABLET)
    width, height = driver.execute_script("return [innerWidth, innerHeight]")
    driver.set_window_size(2 * TABLET[0] - width, 2 * TABLET[1] - height)
    return driver
