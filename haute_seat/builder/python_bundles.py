"""All the Python that the page loads: home and its library, the rest, and optional wheels."""

import json

from haute_seat.builder import library, wheels
from haute_seat.builder.bytecode import Module, as_files, compiled, standard_library
from haute_seat.builder.languages import TRANSLATED
from haute_seat.builder.tools import (
    NODE_MODULES,
    Files,
    files_in,
    under,
    unzipped,
    zip_extension,
    zipped,
)
from haute_seat.media_types import compressible
from haute_seat.places import CHECKOUT
from web.words.catalogue import HOME_AREAS

REST = compressible("rest.zip")
# With what they import, these are all that home runs: its dialogs and its failures too.
_HOME = (
    "web.main",
    "web.browser.files",
    "web.pages.language_chooser",
    "web.pages.trouble",
    "web.storage.backup",
    "web.words.pseudo_language",
)


def python_bundles() -> Files:
    standard_library()  # First, because the compiler starts faster once it has this.
    sources = _app_sources()
    app, pyscript = compiled(sources), compiled(_pyscript_sources())
    data = {path: content for path, content in sources.items() if not path.endswith(".py")}
    whole = as_files(app) | data | _as_pycache(pyscript)
    for_all = as_files(library.needed_by([*app.values(), *pyscript.values()]))

    first = library.reached(app | pyscript, [*_HOME, "pyscript"], lambda _, it: it.imports_at_once)
    home = as_files({name: app[name] for name in first if name in app})
    home |= _as_pycache({name: pyscript[name] for name in first if name in pyscript})
    home |= {path: data[path] for path in (f"web/locales/en/{area}.toml" for area in HOME_AREAS)}
    customised = compiled({"sitecustomize.py": library.SITECUSTOMIZE.read_bytes()})
    for_home = as_files(library.needed_at_once_by((first | customised).values()) | customised)

    # A package such as importlib can't be split between two zips, so the page appends to the one.
    more_library = zip_extension(zipped(for_home), _without(for_all, for_home))
    return {
        compressible("app.zip"): zipped(home),
        compressible("pyodide/python_stdlib.zip"): zipped(for_home),
        REST: zipped(_without(whole, home) | {"more-library": more_library}),
        **_optional_files(library_so_far=for_all),
    }


def _optional_files(library_so_far: Files) -> Files:
    contents = {name: unzipped(wheel) for name, wheel in wheels.downloaded().items()}
    optional = {compressible(name): zipped(files) for name, files in contents.items()}
    in_wheels = [
        module
        for files in contents.values()
        for name, module in compiled(files).items()
        if "cli" not in name.split(".")
    ]
    needed = as_files(library.needed_by(in_wheels, also=library.asked_for_by_wheels()))
    return {
        compressible("pyodide/library_for_wheels.zip"): zipped(_without(needed, library_so_far)),
        "pyodide/pyodide-lock.json": wheels.lock_file(optional),
        **under("wheels", optional),
    }


def _without(files: Files, others: Files) -> Files:
    return {path: content for path, content in files.items() if path not in others}


def _app_sources() -> Files:
    files = under("game", files_in(CHECKOUT / "game")) | under("web", files_in(CHECKOUT / "web"))
    apart = ("web/static/", *(f"web/locales/{code}/" for code in TRANSLATED))
    return {path: content for path, content in files.items() if not path.startswith(apart)}


def _pyscript_sources() -> Files:
    """PyScript's Python package, as its JavaScript writes it out on each start."""
    script = (NODE_MODULES / "@pyscript/core/src/stdlib/pyscript.js").read_text(encoding="utf-8")
    package = json.loads(script[script.index("{") : script.rindex("}") + 1])["pyscript"]
    return {f"pyscript/{name}": source.encode() for name, source in package.items()}


def _as_pycache(modules: dict[str, Module]) -> Files:
    """Python finds these beside the sources, checks their hashes, and skips compiling."""
    major, minor, _ = wheels.python_version().split(".")
    files = {}
    for module in modules.values():
        folder, _, name = module.path.removesuffix(".py").rpartition("/")
        files[f"{folder}/__pycache__/{name}.cpython-{major}{minor}.pyc"] = module.pyc
    return files
