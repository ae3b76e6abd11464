"""Trims the standard library to what the page's Python can reach.

Imports are followed wherever they stand, so a module that only an error path uses is kept.
"""

from collections.abc import Iterable

from haute_seat.builder.bytecode import Module, standard_library
from haute_seat.builder.tools import BuildError

# No import statement names these: the interpreter's C code and Pyodide's JavaScript ask for them.
_IMPORTED_BY_THE_RUNTIME = (
    "_pylong",
    "_strptime",
    "_sysconfigdata__emscripten_wasm32-emscripten",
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

# The library imports these only for a terminal, a debugger or another process. A page has none.
LEFT_OUT = (
    "_pydatetime",  # the fallback for a module that Pyodide has in C
    "_pyrepl",
    "argparse",
    "concurrent.futures.interpreter",
    "concurrent.futures.process",
    "doctest",
    "multiprocessing",
    "pdb",
    "pydoc",
    "rlcompleter",
    "unittest",
)


def needed_by(modules: Iterable[Module]) -> dict[str, Module]:
    """The part of the standard library that these modules, or the runtime, might import."""
    library = standard_library()
    waiting = [*_IMPORTED_BY_THE_RUNTIME, *(name for each in modules for name in each.imports)]
    needed: dict[str, Module] = {}
    while waiting:
        name = waiting.pop()
        if name in library and name not in needed and not _is_left_out(name):
            needed[name] = library[name]
            waiting += [name.rpartition(".")[0], *library[name].imports]
    return needed


def refuse_left_out_imports(modules: Iterable[Module]) -> None:
    for module in modules:
        for name in filter(_is_left_out, module.imports):
            raise BuildError(
                f"{module.path} imports {name}, which the page does not have. "
                "See LEFT_OUT in haute_seat/builder/library.py."
            )


def _is_left_out(name: str) -> bool:
    return any(name == root or name.startswith(f"{root}.") for root in LEFT_OUT)
