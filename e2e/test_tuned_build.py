"""The page has a trimmed, precompiled Python. Nothing that the app can ask for may be missing."""

import ast

import pytest

from e2e.driving import run_python
from e2e.hosting import missing
from haute_seat.places import CHECKOUT

SOURCES = [path for package in ("game", "web") for path in (CHECKOUT / package).rglob("*.py")]
# Read here by CPython, apart from the build's own search, so that one checks the other.
NODES = [node for path in SOURCES for node in ast.walk(ast.parse(path.read_bytes()))]


def named_codecs():
    for call in (node for node in NODES if isinstance(node, ast.Call)):
        values = [keyword.value for keyword in call.keywords if keyword.arg == "encoding"]
        if getattr(call.func, "attr", "") in ("encode", "decode"):
            values += call.args[:1]
        yield from (value.value for value in values if isinstance(value, ast.Constant))


def test_every_module_import_statement_and_codec_of_the_app_works_in_the_page(page):
    modules = [".".join(path.relative_to(CHECKOUT).with_suffix("").parts) for path in SOURCES]
    statements = {
        ast.unparse(node)
        for node in NODES
        if isinstance(node, ast.Import) or (isinstance(node, ast.ImportFrom) and not node.level)
    }
    workbook = "game.fashion.theme_pack.workbook"
    wheels = ("micropip", "openpyxl", "chardet", workbook)
    from_wheels = {each for each in statements if each.split()[1].startswith(wheels)}
    modules.remove(workbook)
    code = f"""
        import codecs, importlib
        for name in {modules!r}:
            importlib.import_module(name.removesuffix(".__init__"))
        for statement in {sorted(statements - from_wheels)!r}:
            exec(statement, {{}})
        result = [codecs.lookup(name).name for name in {sorted(set(named_codecs()))!r}]
    """
    assert "utf-8" in run_python(page, code)


def test_every_shipped_module_of_the_library_imports_with_what_is_shipped_beside_it(page):
    import_all = """
        import importlib, sys, zipfile
        (library,) = (path for path in sys.path if path.endswith(".zip"))
        result = []
        for name in zipfile.ZipFile(library).namelist():
            module = name.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")
            result.append(importlib.import_module(module).__name__)
    """
    assert "json.decoder" in run_python(page, import_all)
    run_python(page, "from web.browser.wheels import *; await install_wheel('et_xmlfile')")
    assert "email.parser" in run_python(page, import_all)


def test_error_paths_and_whole_games_look_for_no_module_that_was_trimmed(page):
    """Python hides some failed imports, so listen for the search itself."""
    code = r"""
        import asyncio, dataclasses, json, random, re, sys, tomllib, traceback, warnings
        from game import GAMES, saves
        from game.fashion import read_theme_pack
        from web.browser.wheels import install_wheel

        await install_wheel("chardet")
        read_theme_pack(b"Gala")

        class LastResort:
            def find_spec(self, name, *_):
                result.append(name)

        result = []
        sys.meta_path.append(LastResort())

        @dataclasses.dataclass(frozen=True)
        class Hat:
            colour: str

        mistakes = [
            "Hat('red').color", "Hat(color='red')", "Hat('red').colour = 1", "jsno", "1 +",
            "json.loads('{')", "json.loads(b'\\xff\\xfe{')", "tomllib.loads('a = ')",
            "re.compile('(')", "b'\\xff'.decode()", "'\\ud800'.encode()", "int('9' * 9999)",
            "str(10 ** 99999)", "open('missing')", "raise ExceptionGroup('two', [KeyError()])",
            "from json.decoder import JSONDecodr", "saves.loads('[]')", "saves.loads('{')",
            "read_theme_pack(bytes([255, 0, 216]))", "import js; js.JSON.parse('{')",
        ]
        for mistake in mistakes:
            try:
                exec(mistake)
            except Exception as error:
                assert not isinstance(error, ModuleNotFoundError), mistake
                assert type(error).__name__ in "".join(traceback.format_exception(error))
            else:
                raise AssertionError(f"{mistake} raised nothing")
        assert "Careful" in warnings.formatwarning("Careful", UserWarning, "web/main.py", 1)

        rng = random.Random(1)
        for rules in GAMES.values():
            state = rules.start(["Ada", "Bo", "Cy"], seed=1)
            while seats := rules.awaiting(state):
                seat = min(seats)
                move = rules.random_move(rules.view(state, {seat}), seat, rng)
                state = rules.apply(state, seat, move)
            assert saves.loads(saves.dumps(state)) == state
    """
    assert run_python(page, code) == []


def test_a_traceback_names_the_file_and_the_line(page):
    code = """
        import traceback
        from web.runtime.phrase import Language, said
        from web.words.text import text
        try:
            said(text("common.no_such_sentence"), Language("en", None))
        except KeyError:
            result = traceback.format_exc()
    """
    lines = (CHECKOUT / "web/words/text.py").read_text(encoding="utf-8").splitlines()
    (line,) = (number for number, text in enumerate(lines, 1) if "raise KeyError" in text)
    assert f'File "web/words/text.py", line {line}' in run_python(page, code)


def test_the_garbage_collector_rests_while_python_starts_and_no_longer(page):
    code = "import gc, sys; result = ['sitecustomize' in sys.modules, gc.isenabled()]"
    assert run_python(page, code) == [True, True]


def test_a_stand_in_agrees_with_its_module_and_gives_way_to_it(page):
    code = """
        import asyncio, importlib, sitecustomize
        result = []
        for name, known in sitecustomize.STAND_INS.items():
            getattr(importlib.import_module(name), "anything_else", None)
            real = importlib.import_module(name)
            assert real.__file__.endswith(".pyc"), name
            result += [key for key, value in known().items() if value != getattr(real, key)]
        await asyncio.gather(asyncio.sleep(0))
    """
    unlike = {"__all__", "_DefaultEventLoopPolicy", "init_loaded_packages"}
    assert set(run_python(page, code)) == unlike


def test_pyscript_finds_its_own_package_already_compiled(page):
    code = """
        import importlib.util, pathlib, pyscript
        source = pathlib.Path(pyscript.__file__).read_bytes()
        pyc = pathlib.Path(pyscript.__spec__.cached).read_bytes()
        result = pyc[8:16] == importlib.util.source_hash(source)
    """
    assert run_python(page, code)


@pytest.mark.expect_errors("404")
def test_a_wheel_that_fails_to_download_can_be_tried_again(page, host, site):
    install = """
        from web.browser.wheels import install_wheel
        try:
            await install_wheel("et_xmlfile")
        except OSError as error:
            result = f"failed: {error}"
        else:
            import micropip, et_xmlfile
            result = micropip.list()["et_xmlfile"].version == et_xmlfile.__version__
    """
    wheels = [
        f"wheels/{path.name}"
        for each in ("micropip", "et_xmlfile")
        for path in site.glob(f"wheels/{each}*")
    ]
    for name in ("pyodide/library_for_wheels.zip.wasm", *wheels):
        host.faults = {name: missing}
        assert run_python(page, install).startswith("failed"), name
    host.faults = {}
    assert run_python(page, install) is True
