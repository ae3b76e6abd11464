"""Plays the three Fashion Police modes by touch, knowing only what is on the screen."""

from playwright.sync_api import expect

from e2e.driving import skip_beats

DRESS, REQUEST, TEAM = "dress_for_the_occasion", "editors_request", "design_team"
LETTERS = "ABCDEF"


class Table:
    """The people round one page. Each step expects its own screen, so a wrong flow fails there."""

    def __init__(self, page, game, names):
        """Opens the set-up and seats these players, the first of whom will begin."""
        self.page, self.names = page, list(names)
        page.locator(f"[data-game={game}]").tap()
        self.on("setup")
        fields = page.locator(".setup-seat input")
        while fields.count() < len(names):
            self.tap("Add a player")
        while fields.count() > len(names):
            self.tap(f"Remove player {fields.count()}")
        for seat, name in enumerate(names):
            fields.nth(seat).fill(name)
        for taking_turns in page.get_by_role("button", name="Take turns").all():
            taking_turns.tap()
        self.tap("More choices")
        self.tap(names[0])

    def on(self, screen, heading=None):
        skip_beats(self.page)
        expect(self.page.locator("main")).to_have_attribute("data-screen", screen)
        if heading:
            expect(self.page.locator("h1")).to_contain_text(heading)

    def tap(self, name):
        self.page.get_by_role("button", name=name, exact=True).tap()

    def choose(self, *options):
        """At set-up. A switch is turned over."""
        for name in options:
            self.page.locator(".setup-options button").filter(has_text=name).first.tap()

    def go_on(self):
        skip_beats(self.page)
        self.page.locator("main [data-primary]").tap()

    def from_seat(self, seat):
        """Every name once, clockwise."""
        seat %= len(self.names)
        return self.names[seat:] + self.names[:seat]

    def lift(self, name):
        self.on("curtain", f"Pass to {name}")
        self.go_on()

    def take_template(self, name, screen="draft"):
        self.on(screen, f"{name}, pick")
        self.page.locator(".hanger:enabled").first.tap()
        self.go_on()

    def add_cards(self, count=2):
        """Lays the first cards of the hand, and gives their ids."""
        cards = self.page.locator("[data-card][data-choice]")
        for place in range(count):
            cards.nth(place).tap()
        return [cards.nth(place).get_attribute("data-card") for place in range(count)]

    def design(self, name, cards=2):
        self.on("design", name)
        used = self.add_cards(cards)
        self.go_on()
        return used

    def tap_theme(self, letter):
        self.page.locator("button.theme-card").nth(LETTERS.index(letter)).tap()

    def watch_the_unveiling(self):
        self.on("unveiling")
        while self.page.locator("main").get_attribute("data-screen") == "unveiling":
            self.go_on()

    def final_scores(self):
        self.on("results")
        scores = (self.page.locator(f"[data-score='{seat}']") for seat in range(len(self.names)))
        return [int(score.text_content()) for score in scores]

    # Dress for the Occasion.

    def peek_and_draft(self, order):
        """Gives each player's secret letter, by name."""
        letters = {}
        for name in order:
            self.lift(name)
            letters[name] = self.page.locator(".secret .letter").text_content()
            self.take_template(name, "peek")
        for name in reversed(order):
            self.take_template(name)
        return letters

    def design_in_secret(self, order):
        for name in order:
            self.lift(name)
            self.design(name)

    def guess_in_secret(self, order, guesses):
        """`guesses[guesser, designer]` is a letter."""
        self.watch_the_unveiling()
        for guesser in order:
            self.lift(guesser)
            self.on("guess", guesser)
            for designer in (name for name in self.names if name != guesser):
                expect(self.page.locator("#guessing-for")).to_contain_text(designer)
                self.tap_theme(guesses[guesser, designer])
            self.go_on()

    # Editor's Request.

    def request(self, editor, words=None):
        self.on("theme", editor)
        if words:
            self.page.get_by_label("Make one up").fill(words)
        else:
            self.tap_theme("A")
        self.go_on()

    def draft_and_design(self, designers):
        for name in (*designers, *reversed(designers)):
            self.take_template(name)
        for name in designers:
            self.design(name)

    def watch_and_award(self, designers, winner):
        for heading in ("Take your seats", *designers):
            self.on("runway", heading)
            self.go_on()
        self.on("judge")
        self.page.locator("[data-choice]").nth(designers.index(winner)).tap()
        self.go_on()
        self.on("award", f"{winner} makes the cover")

    # Design Team.

    def look_away(self, police):
        self.on("look-away", f"{police}, look away")
        self.go_on()

    def plan(self, letters):
        """Each outfit in turn gets its letter, and the next top and bottom on the rail."""
        self.on("plan")
        for place, letter in enumerate(letters):
            self.tap_theme(letter)
            self.page.locator(".hanger").nth(place).tap()
            self.page.locator(".hanger").nth(6 + place).tap()
        self.go_on()

    def match(self, police, letters):
        if self.page.locator(".runway").count():
            self.watch_the_unveiling()
        self.on("match", police)
        for letter in letters:
            self.tap_theme(letter)
        self.go_on()

    def watch_reveal(self, designers):
        """In either mode that has one. It stops at the round's end, or at the results."""
        for name in designers:
            self.on("reveal", f"{name} dressed for")
            expect(self.page.locator(".figure").get_by_role("img")).to_be_visible()
            self.go_on()
