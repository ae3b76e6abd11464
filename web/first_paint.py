"""The home screen for the build to put in the page, so that it shows before Python is ready."""

from web.screens.home import home
from web.screens.shell import shell


def first_paint() -> str:
    return shell(home({}, (), None, 0))
