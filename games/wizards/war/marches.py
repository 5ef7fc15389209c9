"""Moving troops, with their leader and their treasures: by a campaign, a boat or the free transport."""

from collections.abc import Iterator
from typing import Self

from msgspec.structs import replace

from engine.contract import Choice
from engine.prose import listing
from games.wizards.asking import BACK, Decision
from games.wizards.events import war
from games.wizards.state import EMPTY, Army, Quest
from games.wizards.war.routes import Route
from games.wizards.war.treasures import capture, deliver
from games.wizards.words import prize_name, strength


def carried_in(quest: Quest, space: str) -> tuple[int, ...]:
    """Players never move each other's treasures."""
    return tuple(
        n for n, treasure in quest.treasures(quest.seat, "carried").items() if treasure.space == space
    )


def _may_lead(quest: Quest, route: Route) -> bool:
    return bool(quest.armies[route.source].leader) and not quest.armies[route.target].leader


def can_carry(quest: Quest, route: Route) -> bool:
    """True if somebody can go with the treasure. A lone leader cannot join the other one."""
    army = quest.armies[route.source]
    return army.units > 1 or (quest.content.as_printed and (not army.leader or _may_lead(quest, route)))


class Advance(Decision, frozen=True, tag="advance"):
    """How many go. At least one does, and one stays, unless the free transport takes them all."""

    route: Route
    cargo: tuple[int, ...]
    led: bool
    victorious: bool = False
    """True after a battle, which has already spent the campaign and cannot be taken back."""

    @classmethod
    def along(
        cls, quest: Quest, route: Route, *, treasure: int | None = None, victorious: bool = False
    ) -> Self:
        cargo = carried_in(quest, route.source) if treasure is None else (treasure,)
        return cls(route, cargo, _may_lead(quest, route), victorious)

    def most(self, quest: Quest) -> int:
        route, army = self.route, quest.armies[self.route.source]
        all_may_go = route.means == "transport" and quest.content.as_printed and (self.led or not army.leader)
        room = quest.limit(route.target, quest.seat) - quest.armies[route.target].units
        return min(army.units - (not all_may_go), room)

    def usual(self, quest: Quest) -> int:
        """As many as can go without giving up the space, if anybody can stay."""
        return max(1, min(self.most(quest), quest.armies[self.route.source].units - 1))

    def at_once(self, quest: Quest) -> None:
        """Move the usual party, unless a treasure might be better left behind or would need guarding."""
        source = quest.armies[self.route.source]
        if self.route.means == "transport":
            unsure = source.units > 2 and len(carried_in(quest, self.route.source)) > 1
        else:
            unsure = bool(self.cargo) and quest.board.variant.loose_treasure
        if unsure:
            quest.then(self)
        elif self.cargo and self.route.target == quest.player.home:
            replace(self, led=self.led and source.units == 1).go(quest, 1)
        else:
            self.go(quest, self.usual(quest))

    def _party(self, quest: Quest, units: int) -> Army:
        return Army(quest.seat, units, quest.armies[self.route.source].leader if self.led else None)

    def _prizes(self, quest: Quest) -> tuple[str, ...]:
        return tuple(prize_name(quest.content, quest.board.treasures[number]) for number in self.cargo)

    def prompt(self, quest: Quest) -> str:
        route = self.route
        cargo = f" They carry the {listing(self._prizes(quest))}." if self.cargo else ""
        won = f"{route.target} is yours. " if self.victorious else ""
        return f"{won}{'How' if won else 'how'} many move from {route.source} to {route.target}?{cargo}"

    def choices(self, quest: Quest) -> Iterator[Choice]:
        most, source = self.most(quest), quest.armies[self.route.source]
        usual = self.usual(quest)
        quick = dict.fromkeys((usual, (usual + 1) // 2, 1))
        for units in quick:
            yield Choice(f"go:{units}", f"Move {strength(self._party(quest, units))}")
        for units in range(2, most + 1):
            if units not in quick:
                label, stay = strength(self._party(quest, units)), f"leaves {source.units - units}"
                yield Choice(f"go:{units}", label, hint=stay, group="Or move another number…")
        if _may_lead(quest, self.route) and source.units > 1:
            yield Choice("leader", f"{'Leave' if self.led else 'Take'} the {source.leader}")
        loose = quest.board.variant.loose_treasure and self.route.means != "transport"
        for number in carried_in(quest, self.route.source) if loose else ():
            name = prize_name(quest.content, quest.board.treasures[number])
            yield Choice(f"cargo:{number}", f"{'Leave' if number in self.cargo else 'Take'} the {name}")
        if not self.victorious:
            yield BACK

    def default(self, quest: Quest, choices: tuple[Choice, ...]) -> str:
        return choices[0].id if self.victorious else BACK.id

    def decide(self, quest: Quest, kind: str, *details: str) -> None:
        if kind == "go":
            self.go(quest, int(details[0]))
        elif kind == "leader":
            quest.then(replace(self, led=not self.led))
        elif kind == "cargo":
            quest.then(replace(self, cargo=tuple(sorted({*self.cargo} ^ {int(details[0])}))))

    def go(self, quest: Quest, units: int) -> None:
        route, seat, party = self.route, quest.seat, self._party(quest, units)
        source, target = quest.armies[route.source], quest.armies[route.target]
        if not self.victorious:
            route.spend(quest)
        staying = Army(seat, source.units - units, None if self.led else source.leader)
        # The last unit to leave takes every treasure, as none is ever left without its escort.
        cargo = self.cargo if staying.units else carried_in(quest, route.source)
        quest.armies[route.source] = staying if staying.units else EMPTY
        quest.armies[route.target] = Army(seat, target.units + units, party.leader or target.leader)
        prizes = replace(self, cargo=cargo)._prizes(quest)
        quest.tell(war.Marched(seat, route.source, route.target, route.way(quest), party, prizes))
        for number in cargo:
            quest.change(number, space=route.target)
            if route.target == quest.player.home:
                deliver(quest, number)
        capture(quest, seat, route.target)
