"""Where the troops of the player whose turn it is may go."""

from typing import Literal

from msgspec import Struct

from games.wizards.island import Way
from games.wizards.state import Quest
from games.wizards.war.combat import Sides, line_up

Means = Literal["campaign", "boat", "transport"]


class Route(Struct, frozen=True, array_like=True):
    source: str
    target: str
    means: Means

    def way(self, quest: Quest) -> Way:
        return "boat" if self.means == "boat" else quest.ways[self.source][self.target]

    def sides(self, quest: Quest) -> Sides:
        terrain = quest.island.by_id[self.target].terrain
        return line_up(quest.armies[self.source], quest.armies[self.target], terrain, self.way(quest))

    def spend(self, quest: Quest) -> None:
        turn = quest.board.turn
        if self.means == "campaign":
            turn.campaigns -= 1
        elif self.means == "boat":
            turn.boats -= 1
        else:
            turn.transport = False


def _reach(quest: Quest, source: str, means: Means) -> list[str]:
    if means == "boat":
        return [space for space in quest.island.waterside if space != source]
    return list(quest.ways[source])


def sources(quest: Quest) -> list[str]:
    """No move may leave a space empty, so a lone unit goes nowhere."""
    return [space for space in quest.held(quest.seat) if quest.armies[space].units > 1]


def attacks(quest: Quest, source: str, means: Means) -> list[Route]:
    """Never a Home Castle, and never into, out of or within the wizard's region."""
    if quest.in_truce(source):
        return []
    return [
        Route(source, target, means)
        for target in _reach(quest, source, means)
        if quest.armies[target].owner not in (quest.seat, None)
        if target not in quest.homes and not quest.in_truce(target)
    ]


def spared(quest: Quest) -> list[str]:
    """The neighbours that the player could attack, but for the truce."""
    open_to = {route.target for source in sources(quest) for route in attacks(quest, source, "campaign")}
    near = {target for source in sources(quest) for target in quest.ways[source]} - open_to - quest.homes
    return sorted(space for space in near if quest.armies[space].owner not in (quest.seat, None))


def marches(quest: Quest, source: str, means: Means) -> list[Route]:
    """To a friendly space or an empty one. The free transport goes to friendly spaces alone."""
    welcome = (quest.seat,) if means == "transport" else (quest.seat, None)
    return [
        Route(source, target, means)
        for target in _reach(quest, source, means)
        if quest.armies[target].owner in welcome and quest.room(target)
    ]


def ports(quest: Quest) -> list[str]:
    """The spaces from which a boat could take troops somewhere."""
    return [
        space
        for space in sources(quest)
        if quest.island.by_id[space].waterside
        and (marches(quest, space, "boat") or attacks(quest, space, "boat"))
    ]
