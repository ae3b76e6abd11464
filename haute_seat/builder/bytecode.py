"""Compiles Python for the page at build time. Compiling is most of a stock Pyodide's start-up."""

import json
import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from haute_seat.builder.tools import (
    CACHE,
    NODE_MODULES,
    NODE_SCRIPTS,
    Files,
    digest,
    npm_version,
    run,
    unzipped,
    write_whole,
    zipped,
)

_RUNNER = NODE_SCRIPTS / "run_python.mjs"
_COMPILER = NODE_SCRIPTS / "compile_sources.py"
# The rest lose their docstrings and asserts. A dataclass that has no docstring is slower to define.
_KEPT_WHOLE = ("pyscript/", "game/", "web/")


@dataclass(frozen=True)
class Module:
    path: str  # of its source: "json/decoder.py"
    pyc: bytes  # empty if the interpreter has the module built in
    imports: tuple[str, ...]
    imports_at_once: tuple[str, ...]  # outside its functions


def compiled(files: Files) -> dict[str, Module]:
    """The modules among these files, by dotted name. Only new or changed ones are compiled."""
    sources = {path: source for path, source in files.items() if path.endswith(".py")}
    kept = {path: _cache() / digest(path, source) for path, source in sources.items()}
    if missing := [path for path in sources if not kept[path].exists()]:
        _compile({path: sources[path] for path in missing})
    modules = {}
    for path in sources:
        imports, _, pyc = kept[path].read_bytes().partition(b"\n")
        modules[_name_of(path)] = Module(path, pyc, *map(tuple, json.loads(imports)))
    return modules


def as_files(modules: dict[str, Module]) -> Files:
    return {f"{module.path}c": module.pyc for module in modules.values() if module.pyc}


@cache
def standard_library() -> dict[str, Module]:
    """All of Pyodide's, compiled."""
    is_new = not _quick_library().exists()
    if is_new:
        print("Compiling Python's standard library (only this once)", flush=True)
    modules = compiled(unzipped((NODE_MODULES / "pyodide/python_stdlib.zip").read_bytes()))
    if is_new:
        write_whole(_quick_library(), zipped(as_files(modules)))
    return modules


def _name_of(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _compile(sources: Files) -> None:
    jobs = [
        {
            "name": _name_of(path),
            "path": path,
            "key": digest(path, source),
            "source": source.decode("latin-1"),
            "optimize": 0 if path.startswith(_KEPT_WHOLE) else 2,
        }
        for path, source in sources.items()
    ]
    library = [_quick_library()] if _quick_library().exists() else []
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "sources.json").write_text(json.dumps(jobs))
        run("node", _RUNNER, _COMPILER, folder, *library)
        for key in (str(job["key"]) for job in jobs):
            write_whole(_cache() / key, Path(folder, key).read_bytes())


@cache
def _cache() -> Path:
    scripts = (_RUNNER.read_bytes(), _COMPILER.read_bytes())
    recipe = digest(npm_version("pyodide"), *scripts, *_KEPT_WHOLE)
    return CACHE / f"bytecode-{recipe}"


def _quick_library() -> Path:
    """With this the compiler itself starts in a third of the time."""
    return _cache() / "library.zip"
