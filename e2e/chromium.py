"""Finds a Chromium for the tests and benchmarks. Run as a module, it installs one if need be.

It also installs the Japanese and Chinese type, which the site leaves to the device.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# A machine with no graphics card would imitate one, slowly.
WITHOUT_GPU = "--disable-gpu"


def _installed_chromium():
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)


def program(playwright):
    """Always a whole browser: the headless shell that Playwright would choose has no camera."""
    return _installed_chromium() or playwright.chromium.executable_path


def launch(playwright, args=()):
    return playwright.chromium.launch(
        executable_path=program(playwright), args=[WITHOUT_GPU, *args]
    )


def launch_on_profile(playwright, profile, **context_options):
    return playwright.chromium.launch_persistent_context(
        profile, executable_path=program(playwright), **context_options
    )


def _playwright_has_its_own():
    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).exists()


def _succeeds(*command):
    return subprocess.run(command).returncode == 0


def _lacks_east_asian_type():
    """Only Linux comes without, and only it has fontconfig as a rule."""
    return bool(shutil.which("fc-list")) and not subprocess.check_output(["fc-list", ":lang=ja"])


def _install_with_apt(package):
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        return False
    return _succeeds("apt-get", "update", "-qq") and _succeeds(
        "apt-get", "install", "-qq", "--yes", "--no-install-recommends", package
    )


if __name__ == "__main__" and not (
    _installed_chromium()
    or _playwright_has_its_own()
    or _succeeds(sys.executable, "-m", "playwright", "install", "--no-shell", "chromium")
    or _install_with_apt("chromium")
):
    sys.exit("The browser tests need Chromium. Install it, or set CHROMIUM to its path.")
if __name__ == "__main__" and _lacks_east_asian_type() and not _install_with_apt("fonts-noto-cjk"):
    sys.exit("The browser tests need Japanese and Chinese type. Install fonts-noto-cjk.")
