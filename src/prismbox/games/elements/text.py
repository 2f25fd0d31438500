"""Elements in a terminal."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby, pairwise
from textwrap import fill
from typing import TYPE_CHECKING

from rich.text import Text

from prismbox.engine.data import Event, Seat
from prismbox.engine.errors import BadInput, counted, no_such, spelt
from prismbox.engine.messages import in_words, listed
from prismbox.games.elements.components import CARD_NAMED, NAMES
from prismbox.games.elements.view import CombatView, ElementsView
from prismbox.text.palette import chip
from prismbox.text.presenter import (
    ACCENT,
    WIDTH,
    ParsedLine,
    Presenter,
    format_text,
    lines,
    padded,
    side_by_side,
)

if TYPE_CHECKING:
    from prismbox.games.elements.game import Elements

# Black is K, since B is blue.
LETTERS = {name: name[0].upper() for name in NAMES} | {"black": "K"}
VERBS = (
    *("buy", "purge", "negate", "give", "discard", "attack", "end", "only"),
    *("lay", "trump", "counter", "block", "withdraw", "concede", "take"),
)
TIES = ("tie break", "tie")
RULES = """\
Score the most whites, less one for each black left in your hand.

Your turn: draw a card, make any exchanges, then attack or end.
  Buy     {price} of one colour, or one of each colour, for a white.
  Purge   {purge_cost}, for {purge_draw}.
  Negate  each white, once, sheds a black: discard it or give it to a rival.

Attack anyone with at least as many whites as you and {defending_hand} or more cards.
{trumps}
  1. The defender lays a colour card. The attacker trumps it or withdraws.
  2. The defender blocks with a black, counters with a black and a trump,
     or concedes.
  3. After a counter both go on trumping until one concedes, or the
     defender blocks with another black.
The winner takes one colour card that the loser laid. The rest go back.

The game ends after the turn that draws the last card. Ties go to more
whites, then to more colour cards."""


class ElementsPresenter(Presenter["Elements", ElementsView]):
    help = """\
Type the number of a choice, or its words:
  buy red, buy mixed    trade cards for a white
  purge                 discard blacks and draw new cards
  negate, give b        use a white to discard a black, or to hand it to B
  attack b, end         attack player B, or just end your turn
  lay red, trump, counter, block, withdraw, concede, take red    in combat
When there is only one choice, Enter takes it."""

    def __init__(self, game: "Elements", names: Sequence[str], seat: Seat | None) -> None:
        super().__init__(game, names, seat)
        self._ring = [NAMES[colour] for colour in (*game.colours, game.colours[0])]
        self._purge_cost = spelt(game.purge_cost, "black")
        first, *others, last = (" ".join(pair) for pair in pairwise(self._ring))
        self.rules = RULES.format(
            price=spelt(game.price, "card"),
            purge_cost=self._purge_cost,
            purge_draw=spelt(game.purge_draw, "new card"),
            defending_hand=in_words(game.defending_hand),
            trumps=fill(
                f"{first.capitalize().replace(' ', ' trumps ')}, {', '.join(others)}, and {last}.",
                WIDTH,
            ),
        )

    def board(self, view: ElementsView) -> Text:
        piles = f"Deck {view['deck_size']}   Whites to buy {view['supply']}   Discards "
        rows = side_by_side(
            [Text(piles.rstrip()), *(_counts(view["discards"]) or [Text("none")])], " "
        )
        rows += [self._player(view, seat) for seat in range(self.game.players)]
        if view["combat"]:
            rows += [Text(), *self._combat(view["combat"])]
        hand = None if self.seat is None else view["players"][self.seat]["hand"]
        if hand is not None and not view["result"]:
            rows += [Text(), *_hand(hand)]
        return lines(rows)

    def _player(self, view: ElementsView, seat: Seat) -> Text:
        player = view["players"][seat]
        whites = counted(player["whites"], "white")
        if player["sideways"]:
            whites += f" ({player['sideways']} used)"
        row = Text.assemble(self._name_column(view, seat), padded(whites, 20))
        if view["result"] and player["hand"]:
            blacks = counted(player["hand"]["black"], "black")
            colours = counted(player["hand_size"] - player["hand"]["black"], "colour card")
            row.append(f"{blacks:<10}{colours:<17}score {view['result']['scores'][seat]}")
        else:
            row.append(counted(player["hand_size"], "card"))
            row.append("  resigned" if seat in view["resigned"] else "")
        return row

    def _combat(self, combat: CombatView) -> list[Text]:
        rows = [Text("Trumps: ") + Text(" > ").join(chip(colour) for colour in self._ring)]
        for role in ("attacker", "defender"):
            seat = combat[role]
            laid = [chip(each["card"]) for each in combat["laid"] if each["seat"] == seat]
            heading = Text(f"{self._who(seat)} ({role}) laid:")
            rows += side_by_side([heading, *(laid or [Text("nothing yet")])], " ", "  ")
        return rows

    def prompt(self, view: ElementsView, legal: Sequence[str]) -> Text:
        choices = [
            Text.assemble((f"{number:>2}", ACCENT), " ", self._choice(action))
            for number, action in enumerate(legal, 1)
        ]
        return lines([self._question(view, legal), *choices])

    def _question(self, view: ElementsView, legal: Sequence[str]) -> Text | str:
        combat = view["combat"]
        if combat is None and view["phase"] == "closing":
            return "Your closing turn: make any last exchanges."
        if combat is None and "end" not in legal:
            over = f"You hold more than the limit of {self.game.hand_limit} cards."
            if _may(legal, "buy"):
                return f"{over}\nBuy a white first: once you discard, you cannot buy this turn."
            if _may(legal, "purge", "negate"):
                return f"{over}\nShed blacks first: any other choice ends this turn's exchanges."
            return over
        if combat is None and view["phase"] != "exchange":
            return "Now attack, or end your turn."
        if combat is None:
            return "Your turn: exchange, attack or end it."
        if combat["winner"] is not None:
            return "You won the combat. Which card do you take?"
        if not combat["laid"]:
            return f"{self._who(combat['attacker'])} attacks you. Which card do you lay?"
        latest = combat["laid"][-1]["card"]
        trump = NAMES[self.game.trumped_by[CARD_NAMED[latest]]]
        return format_text("You face {}, which only {} trumps.", chip(latest), chip(trump))

    def _choice(self, action: str) -> Text | str:
        match action.split():
            case ["buy", "mixed"]:
                return "buy mixed: one of each colour for a white"
            case ["buy", colour]:
                price = in_words(self.game.price)
                return format_text("buy {}: {} of them for a white", chip(colour), price)
            case ["give", rival]:
                return f"give a black to {self.names[int(rival)]}"
            case ["attack", rival]:
                return f"attack {self.names[int(rival)]}"
            case ["counter", colour]:
                return format_text("counter with a {} and {}", chip("black"), chip(colour))
            case [verb, colour] if colour in CARD_NAMED:
                return format_text("{} {}", verb, chip(colour))
        penalty = ", and lose a random colour card" if self.game.withdraw_penalty else ""
        drawn = spelt(self.game.purge_draw, "card")
        return {
            "purge": f"purge: discard {self._purge_cost} and draw {drawn}",
            "negate": "negate: use a white to discard a black",
            "only blacks": "say that you hold only blacks",
            "block": "block with a black: nobody wins",
            "withdraw": f"withdraw{penalty}",
            "concede": "concede: you lose a card that you laid",
            "end": "end your turn",
        }[action]

    def read(self, line: str, view: ElementsView, legal: Sequence[str]) -> ParsedLine:
        action = self._action_in(line, legal)
        if action in legal and action.startswith("discard") and _may(legal, "buy"):
            return ParsedLine([action], "You could buy a white first. Discard, and buy nothing?")
        return ParsedLine([action])

    def _action_in(self, line: str, legal: Sequence[str]) -> str:
        if not line and len(legal) == 1:
            return legal[0]
        numbered = {str(number): action for number, action in enumerate(legal, 1)}
        if line in numbered:
            return numbered[line]
        if not line or line.isdigit():
            raise BadInput(f"Choose a number from 1 to {len(legal)}.")
        line = "end" if line in ("pass", "done") else line
        verb, _, target = line.partition(" ")
        if verb in ("attack", "give") and target and not target.isdigit():
            return f"{verb} {self._seat_named(target.removeprefix('a black to '))}"
        matching = [action for action in legal if line in action.split()]
        if len(matching) == 1 and line not in legal:
            return matching[0]
        if verb not in VERBS:
            verbs = list(dict.fromkeys(action.split()[0] for action in legal))
            raise BadInput(no_such("move", verb, matching or verbs))
        return line.removesuffix(" your turn").removesuffix(" turn")

    def narrate(self, events: Iterable[Event]) -> list[Text]:
        """Joins each run of turns in which nothing happened into one paragraph."""
        quiet = {f"{name} drew." for name in self.names}
        # A tie-break is told in the result's own paragraph, after who won.
        events = sorted(events, key=lambda event: event["type"] in TIES)
        paragraphs: list[Text] = []
        for is_quiet, run in groupby(super().narrate(events), lambda turn: turn.plain in quiet):
            turns = list(run)
            paragraphs += [Text(" ").join(turns)] if is_quiet else turns
        return paragraphs

    def _runs_on(self, event: Event) -> bool:
        return event["type"] not in ("turn", "start", "reshuffle", "over", "resigned")

    def _sentence(self, event: Event) -> Text | str | None:
        who = self._who(event["seat"]) if "seat" in event else ""
        match event:
            case {"type": "start", "first": first}:
                return f"The cards are dealt. {self._who(first)} will start."
            case {"type": "turn", "closing": True}:
                return f"{who} had a closing turn."
            case {"type": "turn", "seat": seat}:
                return "Your turn." if seat == self.seat else f"{who} drew."
            case {"type": "drew", "cards": cards} if cards:
                return format_text("You drew {}.", Text(", ").join(chip(card) for card in cards))
            case {"type": "buy", "paid": "mixed"}:
                return f"{who} bought a white with one of each colour."
            case {"type": "buy", "paid": colour}:
                price, cards = in_words(self.game.price), "cards" if self.game.price > 1 else "card"
                return format_text(
                    "{} bought a white with {} {} {}.", who, price, chip(colour), cards
                )
            case {"type": "purge"}:
                return f"{who} purged {self._purge_cost}."
            case {"type": "negate", "to": None}:
                return f"{who} used a white to discard a black."
            case {"type": "negate", "to": rival}:
                return f"{who} used a white to give {self._whom(rival)} a black."
            case {"type": "discard", "card": colour}:
                return format_text("{} discarded {}.", who, chip(colour))
            case {"type": "only blacks"}:
                return f"{who} held only blacks."
            case {"type": "reshuffle"}:
                return "The discards were shuffled into a new deck."
            case {"type": "attack", "defender": defender}:
                return f"{who} attacked {self._whom(defender)}."
            case {"type": "lay", "card": colour}:
                return format_text("{} laid {}.", who, chip(colour))
            case {"type": "trump", "card": colour}:
                return format_text("{} trumped with {}.", who, chip(colour))
            case {"type": "counter", "card": colour}:
                return format_text("{} countered with a black and {}.", who, chip(colour))
            case {"type": "block", "discarded": discarded}:
                return f"{who} blocked with a black{', and discarded it' if discarded else ''}."
            case {"type": "withdraw"}:
                return f"{who} withdrew."
            case {"type": "concede"}:
                return f"{who} conceded."
            case {"type": "take", "card": colour}:
                return format_text("{} took the {} card.", who, chip(colour))
            case {"type": "penalty", "to": defender}:
                return f"{self._who(defender)} took a random colour card."
            case {"type": "penalty card", "card": colour}:
                return format_text("It was {}.", chip(colour))
            case {"type": "tie break", "by": by, "counts": [most, fewer]}:
                tied, ahead = self._all(event["tied"]), self._all(event["ahead"])
                if by == "whites":
                    return f"{tied} tied on points. {ahead} had more whites: {most} to {fewer}."
                return (
                    f"{tied} tied on points and whites. "
                    f"{ahead} had more colour cards: {most} to {fewer}."
                )
            case {"type": "tie", "tied": seats}:
                return f"{self._all(seats)} tied on points, whites and colour cards."
        return None

    def _all(self, seats: Iterable[Seat]) -> str:
        return listed(self._who(seat) for seat in sorted(seats, key=lambda seat: seat != self.seat))


def _may(legal: Sequence[str], *verbs: str) -> bool:
    return any(action.startswith(verbs) for action in legal)


def _counts(counts: Mapping[str, int]) -> list[Text]:
    return [chip(name, f"{count} {name}") for name, count in counts.items() if count]


def _hand(hand: Mapping[str, int]) -> list[Text]:
    """Draws a row of cards for each colour held."""
    rows = [Text("Your hand" if any(hand.values()) else "Your hand is empty", "bold")]
    for name, count in hand.items():
        if count:
            cards = [chip(name, f"[ {LETTERS[name]} ]")] * count
            rows += side_by_side([Text(f"  {count:>2} {name:<6}"), *cards], " ", " " * 12)
    return rows
