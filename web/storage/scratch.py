"""A store that lasts only as long as whoever holds it."""

from web.storage.documents import DocumentStore


def scratch_store(texts: dict[str, str] | None = None) -> DocumentStore:
    """`texts` is what it starts with, by whole key."""
    return DocumentStore(_InMemory(texts or {}))


class _InMemory:
    def __init__(self, texts: dict[str, str]) -> None:
        self._texts = texts

    def get(self, key: str) -> str | None:
        return self._texts.get(key)

    def set(self, key: str, value: str) -> None:
        self._texts[key] = value

    def remove(self, key: str) -> None:
        self._texts.pop(key, None)

    def names(self) -> list[str]:
        return list(self._texts)
