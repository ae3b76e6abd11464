"""Redrawing by regions ends in the page that the markup describes, and touches nothing else."""

from random import Random

from e2e.driving import reload
from web.ui.markup import Markup, join, tag

# Gives the first step after which the page is not what parsing its markup afresh would make.
_FIRST_WRONG = """steps => {
  const [box, fresh] = ["div", "div"].map(name => document.createElement(name));
  document.body.append(box);
  return steps.find(([how, html]) => {
    haute[how](box, html);
    fresh.innerHTML = html;
    return !box.isEqualNode(fresh);
  }) ?? null;
}"""
# Gives the ids of the elements that the second markup kept, and of those that it altered.
_AFTER_A_STEP = """([before, how, after]) => {
  const box = document.body.appendChild(document.createElement("div"));
  haute.replace(box, before);
  const [old, observer] = [[...box.querySelectorAll("[id]")], new MutationObserver(() => {})];
  observer.observe(box, {subtree: true, childList: true, attributes: true, characterData: true});
  haute[how](box, after);
  const altered = observer.takeRecords().map(({target}) => target.id ?? target.parentNode.id);
  return [old.filter(each => each.isConnected).map(each => each.id), [...new Set(altered)]];
}"""
_WORDS = ("", "Mia", "<b>", 'say "hi" & </div>', 'data-private=""')


def _screen(shape, chance, ids):
    """`shape` makes the same choices for every screen, but for a few that `chance` takes over."""

    def pick(*options):
        usual = shape.choice(options)
        return chance.choice(options) if chance.random() < 0.04 else usual

    def element(depth):
        words, marks = pick(*_WORDS), {"title": pick(None, *_WORDS), "hidden": pick(False, True)}
        kinds = {
            "text": words,
            "void": tag("br", **marks),
            "field": tag("input", name=words, disabled=pick(False, True)),
            "drawing": tag("svg", tag("clipPath", Markup(f'<path d="M{pick(0, 1)} 0"/>'))),
            "table": tag("table", tag("tr", tag("td", words), **marks)),
        }
        inside = [element(depth - 1) for _ in range(3 * bool(depth))][: pick(2, 3)]
        box = tag(pick("div", "section"), inside, id=pick(None, f"id-{next(ids)}"), **marks)
        return kinds.get(pick(*kinds, *["box"] * 4 * depth), box)

    return str(join(element(3), tag("div", element(2), data_private=pick(True, True, False))))


def test_any_run_of_screens_ends_in_the_page_that_its_markup_describes(page):
    chance = Random(1)
    steps = [
        (
            chance.choice(("morph", "morph", "replace")),
            _screen(Random(step // 20), chance, iter(range(999))),
        )
        for step in range(600)
    ]
    assert page.evaluate(_FIRST_WRONG, [("replace", ""), *steps]) is None


def test_only_the_changed_region_is_altered_and_a_new_screen_keeps_nothing_private(page):
    def table(score, card):
        public = tag("p", tag("b", score, id="score"), tag("i", "Mia", id="name"), id="seat")
        return str(join(public, tag("div", tag("b", card, id="card"), data_private=True)))

    kept, altered = page.evaluate(_AFTER_A_STEP, [table(1, "7"), "morph", table(2, "7")])
    assert (kept, altered) == (["seat", "score", "name", "card"], ["score"])
    kept, _ = page.evaluate(_AFTER_A_STEP, [table(1, "7"), "replace", table(1, "7")])
    assert kept == ["seat", "score", "name"]


def test_nothing_is_drawn_while_the_page_unloads(page):
    """Chromium takes any picture that is loaded then for a beacon, which the policy refuses."""
    page.evaluate("""() => addEventListener("pagehide", () => {
      const box = document.createElement("div");
      haute.replace(box, "<p></p>");
      haute.morph(box, "<b></b>");
      sessionStorage.drawn = box.innerHTML;
    })""")
    reload(page)
    assert page.evaluate("sessionStorage.drawn") == ""
