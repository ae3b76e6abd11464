"""Builds the site whenever a wheel is built, and puts it in the wheel."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from haute_seat.builder.site import build
        from haute_seat.builder.tools import BuildError
        from haute_seat.places import NETLIFY_TOML, SITE

        # Not dist/, where packaging tools leave their own output.
        site = SITE if version == "editable" else Path(self.root, "build", "site")
        try:
            build(site)
        except BuildError as error:
            sys.exit(str(error))
        if version != "editable":
            build_data["force_include"][str(site)] = "haute_seat/site"
            build_data["force_include"][str(NETLIFY_TOML)] = "haute_seat/netlify.toml"
