import sys

from haute_seat.builder.site import build
from haute_seat.builder.tools import BuildError
from haute_seat.places import SITE

try:
    changed = build(SITE)
except BuildError as error:
    sys.exit(str(error))
print(f"Built dist/ ({changed} changed)" if changed else "dist/ is up to date")
