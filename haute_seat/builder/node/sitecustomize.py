"""Shipped in the page's standard library, where Python runs it before anything else.

Starting up makes much and drops little, so collecting garbage meanwhile is wasted: about a fifth of
the interpreter's start. web/static/boot.js switches the collector back on.
"""

import gc

gc.disable()
