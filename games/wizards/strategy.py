"""How the computer weighs the island: what each space is worth to it, from its own view alone."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from games.wizards.state import MOST_UNITS, ORCS, Army, Treasure
from games.wizards.view import QuestView
from games.wizards.war.combat import COVER, LEADERSHIP, line_up
from games.wizards.war.routes import Means, Route

FRIENDLY_STEP = 0.6
"""In turns. A treasure crosses its owner's land for free, but only a space at a time."""
TURNS_PER_DEFENDER = 0.12
DETOUR = 1.5
"""A space that lengthens the best path by this many turns is no longer on the way."""
ESCORT = 4
GUARD = 10
SAFE_ODDS = 0.93
FAIR_ODDS = 0.5
BOAT_WAIT = 5.0
"""In turns, for a card that crosses a river with no bridge or tunnel."""


class Plan(NamedTuple):
    score: float
    route: Route


class Strategy:
    def __init__(
        self, view: QuestView, seat: int, goal: int | None = None, least_odds: float = FAIR_ODDS
    ) -> None:
        """With a `goal`, that is the only treasure that it sets out for."""
        self.view, self.seat, self.least_odds = view, seat, least_odds
        self.sought = view.treasures_of(seat) if goal is None else [view.treasures[goal]]
        self.armies, self.ways = view.armies, view.ways
        self.home = view.realms[seat].home
        self.closed = {realm.home for realm in view.realms} - {self.home}
        self.held = [space for space, army in view.armies.items() if army.owner == seat]
        self.carried = [treasure for treasure in view.treasures_of(seat) if treasure.status == "carried"]
        self.truce = set(view.truce)

    @cached_property
    def tolls(self) -> dict[str, float]:
        """About how many turns it takes to enter each space."""
        terrain, tolls = self.view.island.by_id, {}
        for space, army in self.armies.items():
            defence = army.units + LEADERSHIP[army.leader] + COVER[terrain[space].terrain]
            tolls[space] = FRIENDLY_STEP if army.owner == self.seat else 1 + TURNS_PER_DEFENDER * defence
        return tolls

    def turns_to(self, goal: str) -> dict[str, float]:
        """The turns from each space to `goal`, by the easiest path."""
        turns: dict[str, float] = defaultdict(lambda: inf)
        queue, tolls = [(0.0, goal)], self.tolls
        shore = set(self.view.island.waterside if self.view.flooded else ())
        while queue:
            so_far, space = heappop(queue)
            if space not in turns:
                turns[space] = so_far
                for other in self.ways[space]:
                    if other not in turns and other not in self.closed:
                        heappush(queue, (so_far + tolls[space], other))
                if space in shore:
                    # The nearest landing is the best from every port, so no other need be tried.
                    for other in shore - self.closed:
                        heappush(queue, (so_far + tolls[space] + BOAT_WAIT, other))
                    shore = set()
        return turns

    @cached_property
    def homeward(self) -> dict[str, float]:
        return self.turns_to(self.home)

    @cached_property
    def worth(self) -> dict[str, float]:
        """What taking each space would do for the player."""
        tolls, castles = self.tolls, self.view.island.castles
        worth = {s: 0.6 if s in castles else 0.3 for s in self.armies if self.armies[s].owner != self.seat}
        for treasure in self.view.treasures_of(self.seat):
            if treasure.lying and treasure in self.sought:
                turns = self.turns_to(treasure.space)
                best = min(turns[space] for space in self.held)
                for space in worth:
                    nearness = _on_the_way(tolls[space] + turns[space] - best) / (1 + 0.25 * turns[space])
                    worth[space] += 4 * nearness
            elif treasure.status == "carried":
                turns, best = self.turns_to(treasure.space), self.homeward[treasure.space]
                for space in worth:
                    out = turns[space] - tolls[treasure.space] + tolls[space]
                    worth[space] += 5 * _on_the_way(out + self.homeward[space] - best) / (1 + 0.15 * out)
        for treasure in self.view.treasures:
            if treasure.status == "carried" and treasure.space in worth:
                worth[treasure.space] += 0.4 * self.progress(treasure.owner)
        return worth

    def progress(self, seat: int) -> int:
        return sum({"home": 2, "carried": 1}.get(t.status, 0) for t in self.view.treasures_of(seat))

    def gain(self, source: str, target: str) -> float:
        """The turns that the treasures in `source` would save by going to `target`."""
        cargo = sum(treasure.space == source for treasure in self.carried)
        saved = self.homeward[source] - self.homeward[target] if cargo else 0
        return cargo * (saved + (target == self.home)) if saved > 0 else 0

    def setback(self, source: str, target: str) -> float:
        """The turns that the treasures in `source` would lose by having to go along to `target`."""
        if self.view.loose_treasure or all(treasure.space != source for treasure in self.carried):
            return 0
        return max(0, self.homeward[target] - self.homeward[source])

    def room(self, space: str) -> int:
        guarding = any(t.space == space and t.owner != self.seat and t.lying for t in self.view.treasures)
        return (self.view.guard_limit if guarding else MOST_UNITS) - self.armies[space].units

    def leads_home(self, treasure: Treasure, target: str) -> bool:
        """True if `target` is the next step on the treasure's easiest path."""
        return self.homeward[target] + self.tolls[target] - self.homeward[treasure.space] < 0.01

    def odds(self, route: Route, extra: int = 0) -> float:
        army, defender = self.armies[route.source], self.armies[route.target]
        if defender.owner in (self.seat, None):
            return float(army.units + extra > 1)
        way = "boat" if route.means == "boat" else self.ways[route.source][route.target]
        grown = Army(self.seat, army.units + max(0, min(extra, self.room(route.source))), army.leader)
        return line_up(grown, defender, self.view.island.by_id[route.target].terrain, way).odds

    def plans(self, means: Means, extra: int = 0) -> list[Plan]:
        """Each attack or move that is worth making with `extra` more troops, the best first."""
        shore, plans = self.view.island.waterside, []
        for source in self.held:
            if self.armies[source].units + extra < 2 or (means == "boat" and source not in shore):
                continue
            for target in shore if means == "boat" else self.ways[source]:
                route = Route(source, target, means)
                if not self._allowed(route):
                    continue
                saved = 3 * self.gain(source, target) - self.setback(source, target)
                if (value := self.worth.get(target, 0) + saved) > 0:
                    plans.append(Plan(value * self.odds(route, extra) ** 2, route))
        return sorted(plans, key=lambda plan: -plan.score)

    def _allowed(self, route: Route) -> bool:
        army = self.armies[route.target]
        if army.owner in (self.seat, None):
            return self.room(route.target) > 0
        return route.target not in self.closed and self.truce.isdisjoint((route.source, route.target))

    def best(self, means: Means, least: float = 0) -> Route | None:
        plans = (plan.route for plan in self.plans(means) if plan.score > least)
        return next((route for route in plans if self.odds(route) >= self.least_odds), None)

    def posting(self, troops: int) -> tuple[str, int]:
        """Where the next troops go, and how many: escorts first, then guards, then the best attack."""
        for treasure in self.carried:
            if (short := ESCORT - self.armies[treasure.space].units) > 0:
                return treasure.space, min(short, troops)
        for space in self._last_stands():
            if (short := min(GUARD - self.armies[space].units, self.room(space))) > 0:
                return space, min(short, troops)
        plans = [plan for plan in self.plans("campaign", troops) if self.room(plan.route.source) > 0]
        if plans and self.odds(route := plans[0].route) < SAFE_ODDS:
            enough = (extra for extra in range(1, troops) if self.odds(route, extra) >= SAFE_ODDS)
            needed = next(enough, troops)
            return route.source, needed if self.carried else troops
        if self.carried:
            return min((t.space for t in self.carried), key=lambda space: self.armies[space].units), troops
        return plans[0].route.source if plans else self.home, troops

    def _last_stands(self) -> Iterator[str]:
        """The player's spaces that hold the last treasure of a rival who is ahead, and next to it."""
        for rival in range(len(self.view.realms)):
            lying = [treasure.space for treasure in self.view.treasures_of(rival) if treasure.lying]
            if len(lying) == 1 and lying[0] in self.held and self.progress(rival) > self.progress(self.seat):
                yield from (
                    s for s in lying if any(self.armies[near].owner == rival for near in self.ways[s])
                )

    def menace(self, space: str) -> float:
        """How much harm to an army there would please the player."""
        army = self.armies[space]
        if army.owner in (self.seat, None):
            return -1
        escort = any(t.space == space and t.status == "carried" for t in self.view.treasures)
        return self.worth[space] + 3 * escort + 0.5 * (army.owner != ORCS)


def _on_the_way(detour: float) -> float:
    # Where no path is left, the detour is infinite or not a number.
    return 1 - max(0, detour) / DETOUR if detour < DETOUR else 0
