"""Builds the site into the package, so that a wheel needs no npm. Hatchling runs this file."""

import shutil
import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable" and not shutil.which("npm"):
            return  # The engine and the solver work without the site.
        sys.path.insert(0, self.root)
        from builder import packages

        packages.install()
        from builder.site import build
        from yukon_core.hosting import PACKAGED_SITE

        build(PACKAGED_SITE)
