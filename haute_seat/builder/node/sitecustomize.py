"""Shipped in the page's standard library, where Python runs it before anything else."""

import gc
import sys
from types import ModuleType

# Starting up makes much and drops little, so collecting garbage meanwhile is wasted: about a fifth
# of the interpreter's start. web/static/boot.js switches the collector back on.
gc.disable()


class _ImportedOnUse(ModuleType):
    """Stands in for a module until something is asked of it."""

    def __getattr__(self, name: str) -> object:
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(__import__(self.__name__, fromlist=["__name__"]), name)


# Pyodide's start imports these, and uses nothing in them.
for _name in ("_colorize", "base64", "bz2", "compression.zstd", "locale", "lzma", "signal"):
    sys.modules[_name] = _ImportedOnUse(_name)
