"""The last release's site, built from this clone's history, to measure against in one run."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from e2e.hosting import Host
from haute_seat.builder.tools import CACHE, run

COMMIT = "f956ff1"


@contextmanager
def hosted() -> Iterator[str]:
    """Its address."""
    with tempfile.TemporaryDirectory() as folder:
        archive, checkout = Path(folder, "source.tar"), Path(folder, "source")
        run("git", "archive", "--output", archive, COMMIT)
        shutil.unpack_archive(archive, checkout)
        subprocess.run(
            [sys.executable, "-m", "haute_seat.builder"],
            cwd=checkout,
            env=os.environ | {"HAUTE_SEAT_BUILD_CACHE": str(CACHE / COMMIT)},
            stdout=sys.stderr,
            check=True,
        )
        with Host(checkout / "dist") as host:
            yield host.url
