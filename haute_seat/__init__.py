"""What runs on the host: the site's build, a local server, and the `haute-seat` command."""

__all__: list[str] = []
