"""Fills in index.html: the policy, the start-up script, and the real home screen."""

import json
import re

from haute_seat.builder.languages import TRANSLATED, catalogue_of, first_words_of
from haute_seat.builder.python_bundles import REST
from haute_seat.builder.tools import Files, fingerprint
from haute_seat.builder.wording import language
from haute_seat.headers import headers_for
from haute_seat.media_types import compressible
from haute_seat.places import CHECKOUT
from web.pages.first_paint import first_paint, first_paints_of_a_phone
from web.ui.markup import Markup, join, tag, written
from web.words.catalogue import language_info
from web.words.text import text

# The start-up script fetches these at once and counts their bytes.
_DOWNLOADS = (
    "pyodide/pyodide.asm.wasm",
    compressible("pyodide/python_stdlib.zip"),
    compressible("app.zip"),
    "pyodide/pyodide-lock.json",
    "pyscript.toml",
)
_STAMPED = (*_DOWNLOADS, REST, "styles.css", "start.js")
# Otherwise each module would wait to be discovered by the one before it.
_MODULES = re.compile(
    r"(archives|boot|before-pyscript|interpreter|morph|offline|pictures|press|rest|snapshot"
    r"|sparse|text-size|touch)\.js"
    r"|vendor/idiomorph\.js|pyscript/.*\.js|pyodide/.*\.mjs"
)
_CAUSES = ("download", "stalled", "browser", "file", "crash")


def index_html(site: Files) -> bytes:
    page = (CHECKOUT / "index.html").read_text(encoding="utf-8")
    for name, markup in (("head", _head(site)), ("body", page_body())):
        before, _, rest = page.partition(f"<!-- {name}:")
        page = before + written(markup, language()) + rest.partition(f"<!-- /{name} -->")[2]
    return page.encode()


def policy_tag() -> Markup:
    """For hosts that set no headers. A <meta> can't carry frame-ancestors."""
    directives = headers_for("/index.html")["Content-Security-Policy"].split("; ")
    policy = "; ".join(each for each in directives if not each.startswith("frame-ancestors"))
    return tag("meta", http_equiv="Content-Security-Policy", content=policy)


def address_of(name: str, site: Files) -> str:
    """Files that change often get an address that no cache can answer with an older one."""
    is_stamped = name in _STAMPED or name.startswith("languages/")
    return f"{name}?v={fingerprint(site[name])}" if is_stamped else name


def paper_colours() -> dict[str, str]:
    """The page's background by colour scheme, for the browser's bars and the launch screen."""
    tokens = (CHECKOUT / "web/static/styles/tokens.css").read_text(encoding="utf-8")
    return dict(zip(("light", "dark"), re.findall(r"--paper: (#\w+)", tokens), strict=False))


def _start_script(site: Files) -> Markup:
    def download(name: str) -> dict[str, object]:
        return {"address": address_of(name, site), "size": len(site[name])}

    languages = {
        code: {
            "dir": "rtl" if language_info(code).is_right_to_left else "ltr",
            "firstWords": address_of(first_words_of(code), site),
            "catalogue": download(catalogue_of(code)),
        }
        for code in TRANSLATED
    }
    return tag(
        "script",
        src=address_of("start.js", site),
        data_downloads=json.dumps([download(name) for name in _DOWNLOADS]),
        data_rest=json.dumps(download(REST)),
        data_languages=json.dumps(languages),
    )


def _head(site: Files) -> Markup:
    return join(
        [
            policy_tag(),
            tag("meta", name="description", content=text("start.description")),
            *(
                tag(
                    "meta", name="theme-color", content=paper, media=f"(prefers-color-scheme:{key})"
                )
                for key, paper in paper_colours().items()
            ),
            tag("link", rel="stylesheet", href=address_of("styles.css", site)),
            _start_script(site),
            *(tag("link", rel="modulepreload", href=name) for name in site if _MODULES.match(name)),
            tag("link", rel="icon", href="art/icon.svg", type="image/svg+xml"),
            tag("link", rel="apple-touch-icon", href="icons/icon-180.png"),
            tag("link", rel="manifest", href="manifest.webmanifest"),
        ]
    )


def page_body() -> Markup:
    """In another language, the start-up script swaps each part that has an id."""
    failure = tag(
        "main.start-failed",
        tag("h1", text("start.failed"), tabindex=-1),
        [tag("p", text(f"start.cause.{cause}"), data_cause=cause) for cause in _CAUSES],
        tag("button.button.strong", text("start.retry"), data_primary=True, data_retry=True),
        tag("details", tag("summary", text("start.details")), tag("pre")),
        data_screen="start-failed",
    )
    return join(
        tag("noscript", tag("p.start-note", text("start.no_script"))),
        tag("div", first_paint(), id="app"),
        tag("p.start-waiting", text("start.loading"), id="start-waiting"),
        tag("progress", id="start-progress", max=1, value=0, aria_label=text("start.loading")),
        tag("template", failure, id="start-failure"),
        [
            tag("template", screen, id=f"start-{name}")
            for name, screen in first_paints_of_a_phone().items()
        ],
    )
