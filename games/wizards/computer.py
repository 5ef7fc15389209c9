"""A computer player: it fights its way to its treasures, escorts them home, and hinders whoever leads."""

from collections.abc import Callable

from engine.chance import Chance
from engine.contract import Question
from games.wizards import blank
from games.wizards.content import Effect
from games.wizards.hand import Discard, Stash, Steal
from games.wizards.island import steps_from
from games.wizards.opening import Claim, Hide, PickHome
from games.wizards.state import MOST_CARDS
from games.wizards.strategy import ESCORT, Strategy
from games.wizards.view import QuestView
from games.wizards.war.battles import Battle
from games.wizards.war.campaigns import Aim, Campaign, Embark
from games.wizards.war.marches import Advance
from games.wizards.war.muster import LARGEST_BATCH, Appoint, Place
from games.wizards.war.routes import Route

WORTH_A_CARD = 1.5
FAR = 12
"""In steps, for a space that cannot be reached on foot."""
_KEEPING: tuple[Effect, ...] = ("ward", "calm", "thief", "troops", "boat", "campaign")
"""From the first card to let go to the last."""


def advise(view: QuestView, question: Question, chance: Chance) -> str:
    if isinstance(view.task, PickHome):
        return chance.pick(question.choices).id
    return Adviser(view, question, Strategy(view, question.seat)).choice()


class Adviser:
    def __init__(self, view: QuestView, question: Question, mind: Strategy) -> None:
        self.view, self.question, self.mind = view, question, mind
        self.reserve = view.realms[question.seat].reserve

    def choice(self) -> str:
        wish, question = self.wish(), self.question
        return wish if wish and question.choice(wish) else question.default or question.choices[0].id

    def wish(self) -> str | None:
        view, mind = self.view, self.mind
        match view.task:
            case Place(batch=batch):
                return f"place:{mind.posting(self.reserve)[0]}" if batch else self._place()
            case Appoint():
                return f"place:{mind.posting(self.reserve)[0]}"
            case Campaign():
                return self._campaign()
            case Embark():
                route = mind.best("boat")
                return f"from:{route.source}" if route else None
            case Aim(means=means):
                aim = mind.best(means)
                return (self._attack(aim) or f"to:{aim.target}") if aim else None
            case Battle():
                return "fight"
            case Advance() as advance:
                return self._advance(advance)
            case Discard():
                return self._most(lambda place: -_KEEPING.index(view.hand[int(place)].effect))
            case Steal():
                return self._most(lambda number: self._nearly_won(int(number)))
            case Stash(treasure=number):
                return self._hide(view.treasures[number].owner)
            case Hide(owner=owner):
                return self._hide(owner)
            case Claim():
                return None
        return self._marvel()

    def _marvel(self) -> str | None:
        view, mind = self.view, self.mind
        match view.task:
            case blank.Dig():
                far = [t.space for t in view.treasures_of(mind.seat) if t.status != "home"]
                return self._most(lambda space: mind.homeward[space] if space in far else -1)
            case blank.Uproot():
                return self._most(lambda r: sum(mind.worth.get(s, 0) for s in view.island.region(int(r))))
            case blank.Disperse():
                return self._most(lambda space: -mind.worth[space])
            case blank.SendDragon():
                return self._most(mind.menace)
            case blank.SendWizard():
                escorts = [treasure.space for treasure in mind.carried]
                return self._most(lambda s: (s in mind.held) + (s in escorts))
            case blank.Whisk():
                return self._most(lambda number: mind.homeward[view.treasures[int(number)].space])
        return self.question.choices[0].id

    def _first(self, *wishes: str) -> str | None:
        return next((wish for wish in wishes if self.question.choice(wish)), None)

    def _attack(self, route: Route) -> str | None:
        return self._first(*(f"{kind}:{route.source}:{route.target}" for kind in ("storm", "attack")))

    def _most(self, score: Callable[[str], float]) -> str:
        """The choice whose id ends in the detail that scores highest. Of equals, the last."""
        offers = [choice.id for choice in reversed(self.question.choices) if ":" in choice.id]
        return max(offers, key=lambda offer: score(offer.partition(":")[2]))

    def _card(self, *effects: Effect) -> str | None:
        return self._first(*(f"play:{n}" for n, card in enumerate(self.view.hand) if card.effect in effects))

    def _place(self) -> str | None:
        if card := self._card("troops"):
            return card
        space, troops = self.mind.posting(self.reserve)
        unled = not self.view.armies[space].leader and self.question.choice(f"place:{space}")
        leaders = ["hire:sorcerer"] * (self.reserve > self.view.sorcerer_price) + ["hire:hero"]
        if unled and self.reserve > 2 and (hire := self._first(*leaders)):
            return (self._first(f"lead:{space}") if troops == self.reserve else None) or hire
        return f"some:{troops}" if troops < min(self.reserve, LARGEST_BATCH + 1) else f"place:{space}"

    def _campaign(self) -> str | None:
        mind, turn = self.mind, self.view.turn
        if self.question.choice("sail") and mind.best("boat"):
            return "sail"
        if (card := self._card("boat")) and not turn.boats and mind.best("boat", 2 * WORTH_A_CARD):
            return card
        route, carry = mind.best("campaign"), self._carry()
        friendly = route is not None and route.target in mind.held
        if carry and (friendly or not turn.campaigns):
            return carry
        if route and (deed := self._attack(route) or self._first(f"march:{route.source}")):
            return deed
        if not turn.campaigns and (card := self._card("campaign")) and mind.best("campaign", WORTH_A_CARD):
            return card
        spare = mind.carried or len(self.view.hand) == MOST_CARDS
        return carry or self._card("thief") or (self._card("ward", "calm") if spare else None)

    def _carry(self) -> str | None:
        mind = self.mind
        trips = [
            (mind.homeward[target], f"{kind}:{number}:{target}")
            for kind in ("haul", "carry")
            for number, treasure in enumerate(self.view.treasures)
            if treasure in mind.carried
            for target in mind.ways[treasure.space]
            if mind.leads_home(treasure, target)
        ]
        return self._first(*(trip for _, trip in sorted(trips)))

    def _advance(self, advance: Advance) -> str:
        mind, route = self.mind, advance.route
        if (
            advance.cargo
            and not mind.gain(route.source, route.target)
            and (leave := self._first(f"cargo:{advance.cargo[0]}"))
        ):
            return leave
        most, units = int(self.question.choices[0].id.partition(":")[2]), mind.armies[route.source].units
        staying = sum(treasure.space == route.source for treasure in mind.carried) > len(advance.cargo)
        if route.target == mind.home:
            return "leader" if advance.led and units > 1 else "go:1"
        return f"go:{min(most, max(units - ESCORT, units // 2)) if staying else most}"

    def _reach(self, owner: int, space: str) -> int:
        """How many steps the nearest army of `owner` is from a space."""
        steps = steps_from(self.view.ways, space)
        return min(steps.get(held, FAR) for held, army in self.view.armies.items() if army.owner == owner)

    def _nearly_won(self, number: int) -> float:
        treasure = self.view.treasures[number]
        return self.mind.progress(treasure.owner) - self._reach(treasure.owner, treasure.space)

    def _hide(self, owner: int) -> str:
        steps = steps_from(self.view.ways, self.view.realms[owner].home)
        return self._most(lambda space: steps.get(space, FAR) + self._reach(owner, space))
