"""Mud: a whole game for prismbox, in one module."""

from collections import Counter

from prismbox import Game, Number, State, Switch

CARDS = [f"{paint} {size}" for paint in ("red", "yellow", "blue") for size in range(1, 7)]
DECK = CARDS * 2
MIXES = {"red yellow": "orange", "blue yellow": "green", "blue red": "purple"}
HAND, BRIM = 4, 12


def drops(cards):
    return sum(int(card.split()[1]) for card in cards)


def colour(cards):
    paints = sorted({card.split()[0] for card in cards})
    return paints[0] if len(paints) == 1 else MIXES.get(" ".join(paints), "mud")


def counts(cards):
    return [cards.count(card) for card in CARDS]


class MudState(State):
    def set_up(self):
        self.deck = self._shuffle("deck", DECK)
        self.hands = [[self.deck.pop() for _ in range(HAND)] for _ in self.all_seats]
        self.pots = {pot: [] for pot in "ABCD"[: self.game.pot_count]}
        self.poured = []
        self.scores = [0 for _ in self.all_seats]
        self.acting = (self._pick("starter", self.all_seats),)

    def _legal(self, seat):
        return [f"{card} into {pot}" for card in sorted(self.hands[seat]) for pot in self.pots]

    def _play(self, seat, action):
        card, pot = action.split(" into ")
        self.hands[seat].remove(card)
        self.pots[pot].append(card)
        self.poured.append(card)
        self._announce("poured", seat=seat, card=card, pot=pot)
        if drops(self.pots[pot]) >= BRIM:
            self.take(seat, pot)
        if self.deck:
            self.hands[seat].append(self.deck.pop())
        self.acting = ((seat + 1) % self.game.players,)
        if not any(self.hands):
            best = max(self.scores)
            self._finish([s for s in self.all_seats if self.scores[s] == best], self.scores)

    def take(self, seat, pot):
        cards, self.pots[pot] = self.pots[pot], []
        paint = colour(cards)
        worth = -1 if paint == "mud" else 1 if paint in MIXES.values() else 2 * self.game.pure
        self.scores[seat] += worth * drops(cards)
        self._announce("took", seat=seat, paint=paint, points=worth * drops(cards))


class Mud(Game):
    id = "mud"
    title = "Mud"
    blurb = "Fill the pots of bright paint yourself, and leave the mud to your rivals."
    rules_text = """
        Each card is 1 to 6 drops of red, yellow or blue, and there are two of each.
        You hold four. On your turn, pour one into a pot, and draw another.

        Whoever brings a pot to 12 drops or more must take it. Two paints make
        orange, green or purple, and score a point a drop. All three make mud,
        which costs a point a drop. One paint alone scores nothing.

        When every card is poured, the highest score wins.
    """

    players = Number(2, 2, 4, "How many play")
    pot_count = Number(3, 2, 4, "Pots on the table")
    pure = Switch(False, "A pot of one paint scores double")

    def blank(self):
        return MudState(self)

    def view(self, state, seat):
        return {
            "pots": state.pots,
            "poured": state.poured,
            "scores": state.scores,
            "held": [len(hand) for hand in state.hands],
            "hand": [] if seat is None else sorted(state.hands[seat]),
        }

    def imagine(self, state, perspective, rng):
        """Deal the cards that this seat has not seen."""
        view = perspective.view
        state.deck = list((Counter(DECK) - Counter(view["poured"] + view["hand"])).elements())
        rng.shuffle(state.deck)
        state.hands = [
            view["hand"] if seat == view["seat"] else [state.deck.pop() for _ in range(held)]
            for seat, held in enumerate(view["held"])
        ]

    def possible_actions(self):
        return [f"{card} into {pot}" for card in CARDS for pot in "ABCD"[: self.pot_count]]

    def observation_parts(self, view):
        """Count each kind of card, and list the scores from this seat's own."""
        seat, scores = view["seat"], view["scores"]
        return {
            "hand": counts(view["hand"]),
            "pots": [counts(cards) for cards in view["pots"].values()],
            "poured": counts(view["poured"]),
            "scores": scores[seat:] + scores[:seat],
        }

    def board_text(self, view, names):
        rows = [f"{names[seat]}: {score} pt" for seat, score in enumerate(view["scores"])]
        rows += [f"Still to pour: {len(DECK) - len(view['poured'])} cards", ""]
        for pot, cards in view["pots"].items():
            mix = f"{colour(cards)}, {drops(cards)} of {BRIM} drops" if cards else "empty"
            rows.append(f"Pot {pot}: {mix}")
        if view["hand"]:
            rows += ["", f"Your hand: {', '.join(view['hand'])}"]
        return "\n".join(rows)

    def event_text(self, event, names):
        who = names[event["seat"]]
        if event["type"] == "poured":
            return f"{who} poured {event['card']} into {event['pot']}."
        return f"{who} took a pot of {event['paint']}, worth {event['points']}."
