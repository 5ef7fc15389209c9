"""The standing orders of Wizard's Quest: to draw, and to march on a treasure until something goes wrong."""

from collections.abc import Sequence

from engine.contract import Event, Question
from engine.prose import percent, who
from engine.standing import Ruling, Settings, StandingOrder
from games.wizards.computer import Adviser
from games.wizards.events import war
from games.wizards.hand import Discard, Stash, Steal
from games.wizards.petitions import Ponder
from games.wizards.state import Treasure
from games.wizards.strategy import Strategy
from games.wizards.view import QuestView
from games.wizards.war.battles import Battle
from games.wizards.war.campaigns import Aim, Campaign, Embark
from games.wizards.war.marches import Advance
from games.wizards.war.muster import Appoint, Place

MARCH = "march"
EVERY = "all"
USUAL_ODDS = "60"

DRAW = StandingOrder("draw", "Petition the wizard", {"draw": "always", "pass": "never"}, "draw", routine=True)
ODDS = StandingOrder(
    "odds",
    "Wake me",
    {odds: f"below {odds}% odds on a march, or if I am attacked" for odds in ("40", "75", "90")},
    unset=f"below {USUAL_ODDS}% odds on a march, or if I am attacked",
)

_MARCHING = Place | Appoint | Campaign | Embark | Aim | Battle | Advance | Discard | Steal | Stash
"""The blank card's events and the set-up are always the player's."""
_REASONS = {
    kind: reason
    for kinds, reason in {
        "place lead some hire": "The troops go to an escort that is short, a guard, or the next attack.",
        "haul carry": "That is the next step on the treasure's easiest way home.",
        "march to go": "Moving did more for the march than any attack at your odds.",
        "sail from storm attack": "That is the best way forward at your odds.",
        "play": "The card was of use now.",
        "treasure hide": "This sets back the rival who is nearest to winning.",
        "discard": "It was the card of least use to the march.",
        "end": "Nothing that was left would have helped.",
    }.items()
    for kind in kinds.split()
}


def orders_for(view: QuestView) -> Sequence[StandingOrder]:
    goals = {
        str(number): _goal(view, treasure)
        for number, treasure in enumerate(view.treasures)
        if treasure.owner == view.seat and treasure.status != "home"
    }
    march = StandingOrder(
        MARCH, "March on", {EVERY: "each of my treasures, and bring them home", **goals}, EVERY
    )
    return DRAW, march, ODDS


def _goal(view: QuestView, treasure: Treasure) -> str:
    name = "my treasure" if treasure.prize is None else f"my {view.prizes[treasure.prize].name}"
    return f"{name} in {treasure.space}, and bring it home"


def follow(view: QuestView, question: Question, settings: Settings, *, woken: bool) -> Ruling | None:
    if isinstance(view.task, Ponder):
        return Ruling(DRAW.id, settings[DRAW.id]) if DRAW.id in settings else None
    if woken or MARCH not in settings or not view.round or not isinstance(view.task, _MARCHING):
        return None
    goal = None if settings[MARCH] == EVERY else int(settings[MARCH])
    if goal is not None and (goal >= len(view.treasures) or view.treasures[goal].status == "home"):
        return Ruling(MARCH, None, "The treasure that you marched on is home. Pick the next under More….")
    least = int(settings.get(ODDS.id, USUAL_ODDS)) / 100
    adviser = Adviser(view, question, mind := Strategy(view, question.seat, goal, least))
    choice, odds = adviser.choice(), _odds_ahead(view, mind, adviser.reserve)
    # Whatever would improve the odds, or needs none, is done before the player is woken for them.
    if odds is not None and odds[1] < least and not choice.startswith(("play:", "haul:", "carry:")):
        shown = percent(odds[1], 0, uncertain=True)
        return Ruling(MARCH, None, f"The best attack, on {odds[0]}, has only {shown} to win.")
    kind = choice.partition(":")[0]
    if odds and kind in ("storm", "attack", "fight", "place", "lead", "some", "hire"):
        return Ruling(
            MARCH,
            choice,
            f"The way leads through {odds[0]}, at {percent(odds[1], 0, uncertain=True)} to win.",
        )
    return Ruling(MARCH, choice, _REASONS.get(kind, ""))


def _odds_ahead(view: QuestView, mind: Strategy, reserve: int) -> tuple[str, float] | None:
    """The attack that is planned and its odds with every new troop, unless the march is past deciding."""
    if isinstance(view.task, Battle):
        return view.task.route.target, mind.odds(view.task.route)
    deciding = isinstance(view.task, Campaign) or view.task == Place()
    if not deciding or view.turn.campaigns <= 0 or view.realms[mind.seat].peace:
        return None
    route = next((plan.route for plan in mind.plans("campaign", reserve)), None)
    if route is None or view.armies[route.target].owner in (mind.seat, None):
        return None
    return route.target, mind.odds(route, reserve)


def alarm(events: Sequence[Event], seat: int, settings: Settings) -> str:
    """A rival's attack wakes a marching player. Orcs and the dragon do so only if a treasure is dropped."""
    for event in events if MARCH in settings else ():
        if isinstance(event, war.Fought) and event.defender == seat:
            return f"{who(event.seat)} attacked you in {event.target}."
        if isinstance(event, war.Dropped) and event.seat == seat:
            return f"Your {event.prize} lost its escort in {event.space}."
    return ""
