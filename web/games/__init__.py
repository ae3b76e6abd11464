"""Each game's description, in a module named by its key, and the pages that open from one."""
