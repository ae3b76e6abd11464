"""The one thing that every page and dialog is given."""

from typing import Protocol

from web.runtime.device import Device
from web.runtime.effects import Effects
from web.storage.documents import DocumentStore


class AppContext(Effects, Protocol):
    """A part that needs less asks for less: `Effects`, the store, or one part of the device."""

    store: DocumentStore
    device: Device
