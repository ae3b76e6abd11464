"""Trims the standard library to what the page's Python can reach.

Imports are followed wherever they stand, so a module that only an error path uses is kept.
"""

from collections.abc import Iterable

from haute_seat.builder.bytecode import Module, standard_library

# No import statement names these: the interpreter's C code and Pyodide's JavaScript ask for them.
_IMPORTED_BY_THE_RUNTIME = (
    "_pylong",
    "_strptime",
    "copyreg",
    "encodings.ascii",
    "encodings.cp437",
    "encodings.cp1252",
    "encodings.latin_1",
    "encodings.raw_unicode_escape",
    "encodings.unicode_escape",
    "encodings.utf_8",
    "encodings.utf_8_sig",
    "encodings.utf_16",
    "encodings.utf_16_be",
    "encodings.utf_16_le",
    "encodings.utf_32",
    "encodings.utf_32_be",
    "encodings.utf_32_le",
    "numbers",
    "_pyodide",
    "_pyodide.docstring",
    "_pyodide.jsbind",
    "_pyodide._future_helper",
    "pyodide._package_loader",
    "pyodide.code",
    "pyodide.ffi",
    "pyodide.webloop",
    "site",
    "traceback",
    "warnings",
    "zipimport",
)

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

# For Pyodide's installer, for micropip by way of sysconfig, and for segno by way of xml.sax.
FOR_WHEELS = ("tarfile", "_sysconfigdata__emscripten_wasm32-emscripten", "urllib.request")


def needed_by(modules: Iterable[Module], also: Iterable[str] = ()) -> dict[str, Module]:
    """The part of the standard library that these modules, or the runtime, might import."""
    library = standard_library()
    waiting = [name for module in modules for name in module.imports]
    waiting += [*_IMPORTED_BY_THE_RUNTIME, *also]
    needed: dict[str, Module] = {}
    while waiting:
        name = waiting.pop()
        if name in library and name not in needed:
            needed[name] = library[name]
            waiting.append(name.rpartition(".")[0])
            waiting += (each for each in library[name].imports if _follows(name, each))
    return needed


def _follows(importer: str, name: str) -> bool:
    return all(_is_in(importer, root) for root in OUT_OF_REACH if _is_in(name, root))


def _is_in(name: str, root: str) -> bool:
    return name == root or name.startswith(f"{root}.")
