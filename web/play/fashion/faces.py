"""Who is at a game of Fashion Police, for its shows."""

from typing import Never

from web.play.show.faces import Faces
from web.table.fashion.mode import FashionClient, FashionView


def faces_at(client: FashionClient[FashionView, Never]) -> Faces:
    names = client.view().players
    return Faces(names, [client.now.options.model(seat) for seat in range(len(names))])
