"""In mid-game, a new phone gets a seat only when the tablet agrees."""

from web.link.to_phone import ConnectionToPhone
from web.running.phones import PhoneSeating
from web.runtime.intents import do
from web.ui.markup import Child, tag
from web.ui.widgets import button
from web.words.text import text


def seat_request(seating: PhoneSeating, phone: ConnectionToPhone) -> Child:
    name = phone.request.name if phone.request else ""
    yes = button(text("lobby.request.yes"), do(seating.agree, phone), kind="small strong")
    no = button(text("lobby.request.no"), do(seating.refuse, phone), kind="small")
    question = tag("p", text("lobby.request.question", name=name), role="alert")
    return [question, tag("div.lobby-offers", yes, no)]
