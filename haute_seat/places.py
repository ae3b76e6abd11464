"""Where the site and its headers are: inside the package once installed, else in the checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
CHECKOUT = _PACKAGE.parent
_INSTALLED = (_PACKAGE / "site").is_dir()

SITE = _PACKAGE / "site" if _INSTALLED else CHECKOUT / "dist"
NETLIFY_TOML = (_PACKAGE if _INSTALLED else CHECKOUT) / "netlify.toml"
