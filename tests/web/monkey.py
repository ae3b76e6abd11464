"""One random press, on anything that is on show."""

from tests.web.places import backup


def press_anything(tablet, rng):
    if controls := tablet.controls():
        tablet.tap(rng.choice(controls))


def type_anything(tablet, rng):
    if fields := tablet.controls("data-input"):
        field = rng.choice(fields)
        words = tablet.options(field) or ["", " ", "<&>", "小明", "x" * 90, "ABCD EFGH", "Mia"]
        tablet.app.send(field.attributes["data-input"], rng.choice(words))


def open_any_file(tablet, rng):
    if tablet.controls("data-file"):
        tablet.choose_file(rng.choice([b"", b"Gala,1\nZoo,2", b"\xff\x00", backup()]))


MISCHIEF = {
    press_anything: 20,
    type_anything: 3,
    open_any_file: 1,
    lambda tablet, rng: tablet.app.open_address(""): 1,
    lambda tablet, rng: tablet.app.hide(): 1,
    lambda tablet, rng: tablet.device.pass_time(rng.choice([300, 5000, 200_000])): 2,
}


def make_mischief(tablet, rng):
    rng.choices(list(MISCHIEF), list(MISCHIEF.values()))[0](tablet, rng)
    assert tablet.screen != "error", tablet.text
