"""What the engine refuses. Each error carries a code, so that the app can word it for players."""


class GameError(ValueError):
    """A refusal with a stable `code` and the `details` that name its cause."""

    def __init__(self, code: str, **details: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.details = details

    def __str__(self) -> str:
        details = ", ".join(f"{name}={value!r}" for name, value in self.details.items())
        return f"{self.code} ({details})" if details else self.code


class BadSetup(GameError):
    """The players or the options can't start this game."""


class IllegalMove(GameError):
    """The rules don't allow this move by this seat now."""


class BadSave(GameError):
    """Stored text is damaged, foreign, too new, or describes an impossible game."""


class BadThemePack(GameError):
    """A list of themes can't be read for sure."""


def require_possible(holds: object, what: str) -> None:
    """Refuse a loaded state unless something holds that every real game keeps true."""
    if not holds:
        raise BadSave("impossible", what=what)
