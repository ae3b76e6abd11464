"""Trims the standard library to what the page's Python can reach.

Imports are followed wherever they stand, so a module that only an error path uses is kept.
"""

import ast
from collections.abc import Callable, Iterable

from haute_seat.builder.bytecode import Module, standard_library
from haute_seat.builder.tools import NODE_SCRIPTS

# No import statement names these: the interpreter's C code and Pyodide's JavaScript ask for them.
_IMPORTED_BY_THE_RUNTIME = (
    "_colorize",
    "copyreg",
    "encodings.ascii",
    "encodings.latin_1",
    "encodings.raw_unicode_escape",
    "encodings.unicode_escape",
    "encodings.utf_8",
    "encodings.utf_8_sig",
    "_pyodide",
    "_pyodide.docstring",
    "_pyodide.jsbind",
    "_pyodide._future_helper",
    "pyodide.code",
    "pyodide.ffi",
    "pyodide.webloop",
    "site",
    "traceback",
    "warnings",
    "zipimport",
)
# Likewise, but never while the page starts or home is on show.
_IMPORTED_BY_THE_RUNTIME_LATER = (
    "pyodide._package_loader",
    *("_pylong", "_strptime", "numbers", "encodings.cp437", "encodings.cp1252"),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")),
)
SITECUSTOMIZE = NODE_SCRIPTS / "sitecustomize.py"

# The library's own imports of these are not followed, since a page can't get to them. Any of them
# is shipped all the same once the app or a wheel imports it by name.
OUT_OF_REACH = {
    # A terminal, a debugger or a module's self-test
    *("_pyrepl", "argparse", "doctest", "getopt", "getpass", "pdb", "pydoc", "rlcompleter"),
    *("pprint", "py_compile", "statistics", "unittest", "pickle", "tracemalloc"),
    # Another process, another operating system, or a socket
    *("concurrent.futures.interpreter", "concurrent.futures.process", "multiprocessing"),
    *("asyncio.windows_events", "asyncio.windows_utils", "encodings._win_cp_codecs"),
    *("ctypes", "plistlib", "ftplib", "http.cookiejar", "ssl"),
    # Already in the interpreter, under another name or in C
    *("_py_abc", "_pydatetime", "importlib._bootstrap", "importlib._bootstrap_external"),
    # Until a wheel is installed, only pathlib's file: addresses and shutil's archives want these
    *("urllib.request", "tarfile"),
}

# For Pyodide's installer, and for micropip.
_FOR_WHEELS = ("tarfile", "_sysconfigdata__emscripten_wasm32-emscripten", "urllib.request")
_WINDOWS_CODECS = ("encodings.mbcs", "encodings.oem", "encodings._win_cp_codecs")


def asked_for_by_wheels() -> list[str]:
    """Modules that no import statement of theirs names. chardet may look up any codec."""
    codecs = (name for name in standard_library() if _is_in(name, "encodings"))
    return [*_FOR_WHEELS, *(name for name in codecs if name not in _WINDOWS_CODECS)]


def needed_by(modules: Iterable[Module], also: Iterable[str] = ()) -> dict[str, Module]:
    """The part of the standard library that these modules, or the runtime, might import."""
    names = [name for module in modules for name in module.imports]
    names += [*_IMPORTED_BY_THE_RUNTIME, *_IMPORTED_BY_THE_RUNTIME_LATER, *also]
    return reached(
        standard_library(),
        names,
        lambda name, module: (each for each in module.imports if _follows(name, each)),
    )


def needed_at_once_by(modules: Iterable[Module]) -> dict[str, Module]:
    """The part that starts Python and imports these modules."""
    unneeded = _stood_in_for()

    def onward(name: str, module: Module) -> Iterable[str]:
        imported = (each for each in module.imports_at_once if _follows(name, each))
        return (each for each in imported if not any(_is_in(each, root) for root in unneeded))

    names = [name for module in modules for name in onward("", module)]
    return reached(standard_library(), [*names, *_IMPORTED_BY_THE_RUNTIME], onward)


def reached(
    modules: dict[str, Module], names: Iterable[str], onward: Callable[[str, Module], Iterable[str]]
) -> dict[str, Module]:
    """Those that are named, with their packages and whatever they lead on to."""
    waiting, found = list(names), dict[str, Module]()
    while waiting:
        name = waiting.pop()
        if name in modules and name not in found:
            found[name] = modules[name]
            waiting += (name.rpartition(".")[0], *onward(name, modules[name]))
    return found


def _stood_in_for() -> list[str]:
    """The modules that the start imports and does without."""
    for statement in ast.parse(SITECUSTOMIZE.read_bytes()).body:
        match statement:
            case ast.AnnAssign(target=ast.Name(id="STAND_INS"), value=ast.Dict(keys=names)):
                return [ast.literal_eval(name) for name in names if name]
    raise LookupError(f"{SITECUSTOMIZE} has no STAND_INS")


def _follows(importer: str, name: str) -> bool:
    return all(_is_in(importer, root) for root in OUT_OF_REACH if _is_in(name, root))


def _is_in(name: str, root: str) -> bool:
    return name == root or name.startswith(f"{root}.")
