"""Copying to the clipboard, and saying whether it worked."""

from web.context import AppContext
from web.words.text import text


def copy(app: AppContext, words: str, area: str = "phone") -> None:
    """`area` of the catalogue has the sentences `copied` and `not_copied`."""

    def report(worked: bool) -> None:
        app.act(lambda: app.tell(text(f"{area}.{'copied' if worked else 'not_copied'}")))

    app.device.sharing.copy(words, report)
