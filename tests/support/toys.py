"""Small rule sets that use the parts of the contract which a test needs."""

from msgspec import Struct

from engine.contract import Choice, Event, Order, Outcome, Question, Rules, Summary
from engine.errors import Refusal
from engine.prose import strong, who


class Said(Event, frozen=True, tag="said"):
    text: str

    def tell(self, content):
        return self.text


class Grant(Order, frozen=True, tag="grant"):
    seat: int
    points: int


class State(Struct):
    scores: list[int]
    picks: dict[int, str] = {}
    round: int = 1


class Toy(Rules):
    """Its content is a list of card names. The first seat to 3 points wins."""

    title = "Toy"
    blurb = manual = "A toy."
    content_type = tuple[str, ...]
    state_type = State
    event_type = Said

    @classmethod
    def standard_content(cls):
        return ("rock", "paper", "scissors")

    def start(self, setup, play):
        return State([0] * setup.seats)

    def view(self, state, seat):
        return state.scores, state.picks.get(seat)

    def outcome(self, state):
        return Outcome((state.scores.index(max(state.scores)),)) if max(state.scores) >= 3 else None

    def round(self, state):
        return state.round

    def describe(self, view):
        scores, pick = view
        return Summary((f"Scores: {scores}",), (f"You picked {strong(pick)}",) if pick else ())

    def advise(self, view, question, chance):
        return question.choices[0].id


class Picks(Toy):
    """Everybody picks a card in secret, in any order. Seat 0 may also grant points."""

    id = "picks"
    seats = range(2, 4)
    order_type = Grant

    def questions(self, state):
        choices = tuple(Choice(f"card-{n}", name, private=True) for n, name in enumerate(self.content))
        waiting = (seat for seat in range(len(state.scores)) if seat not in state.picks)
        return [Question(seat, "pick", "pick in secret.", choices) for seat in waiting]

    def apply(self, state, question, choice, play):
        state.picks[question.seat] = choice.label
        play.tell(Said(f"{who(question.seat)} has picked."))
        play.tell(Said(f"You picked {strong(choice.label)}.", only=(question.seat,)))
        if len(state.picks) == len(state.scores):
            play.tell(Said("Picks: " + ", ".join(strong(state.picks[seat]) for seat in sorted(state.picks))))
            state.picks, state.round = {}, state.round + 1

    def obey(self, state, seat, order, play):
        if seat != 0:
            raise Refusal(f"Only {who(0)} can grant points.")
        state.scores[order.seat] += order.points
        play.tell(Said(f"{who(order.seat)} gains {order.points}."))


class Solo(Toy):
    """One seat plays any card, in public, or buys, or takes a step that must be confirmed."""

    id = "solo"
    seats = range(1, 2)

    def questions(self, state):
        cards = (Choice(f"card-{n}", name, hint=name) for n, name in enumerate(self.content))
        others = (
            Choice("buy", "Buy", "shop"),
            Choice("leap", "Leap", confirm="It is a long way down."),
            Choice("break", "Break"),
        )
        return [Question(0, "play", "play a card.", (*cards, *others))]

    def apply(self, state, question, choice, play):
        state.round += 1
        play.chance.die(6)
        if choice.id == "break":
            raise ZeroDivisionError("a fault in the rules")
        state.scores[0] += choice.id == "leap"
        play.tell(Said(f"Played {strong(choice.label)}."))


TOYS = {toy.id: toy for toy in (Picks, Solo)}
