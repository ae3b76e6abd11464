"""A store that starts empty and lasts only as long as whoever holds it."""

from web.storage.documents import DocumentStore


def scratch_store() -> DocumentStore:
    return DocumentStore(_InMemory(), lambda _: ())


class _InMemory:
    def __init__(self) -> None:
        self._texts: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        return self._texts.get(key)

    def set(self, key: str, value: str) -> None:
        self._texts[key] = value

    def remove(self, key: str) -> None:
        self._texts.pop(key, None)

    def names(self) -> list[str]:
        return list(self._texts)
