"""Works the lookbook through its markup."""

from tests.web.pages.lookbook.filling import opened


def name_it(tablet, name, button="Give it a name"):
    tablet.tap(button)
    tablet.type("Name this outfit", name)
    tablet.go_on()


def first_look(tablet):
    page = opened(tablet)
    page.tap(next(c for c in page.controls() if c.attributes.get("id", "").startswith("look-")))
    return page
