"""Capturing, dropping and delivering treasures, and the losses that make an escort drop one."""

from games.wizards.events import war
from games.wizards.island import steps_from
from games.wizards.state import EMPTY, Army, Quest
from games.wizards.words import prize_name


def hiding_places(quest: Quest, owner: int) -> list[str]:
    """Everywhere but the Home Castles, the owner's own spaces and those with a treasure already.

    Nor can a treasure be hidden under more troops than may guard it.
    """
    taken = quest.homes.union(treasure.space for treasure in quest.board.treasures)
    return [
        space
        for space, army in quest.armies.items()
        if army.owner != owner and space not in taken and army.units <= quest.content.guard_limit
    ]


def remotest_hiding_place(quest: Quest, owner: int) -> str:
    """Where a deadline hides a rival's treasure, so that an absent player makes them no gift."""
    steps = steps_from(quest.ways, quest.board.players[owner].home)
    return max(hiding_places(quest, owner), key=lambda space: steps.get(space, len(quest.armies)))


def capture(quest: Quest, seat: int, space: str) -> None:
    """The seat's own treasures in a space that it has taken. Every capture pays the bonus."""
    for number, treasure in quest.treasures(seat, "hidden", "dropped").items():
        if treasure.space == space and treasure.prize is not None:
            face_down = treasure.status == "hidden"
            prize = quest.content.treasures[
                quest.play.uncover(treasure.prize) if face_down else treasure.prize
            ]
            quest.change(number, status="carried")
            quest.board.players[seat].reserve += prize.bonus
            quest.tell(war.Captured(seat, space, prize.name, prize.bonus))
            if not quest.board.variant.carry_home:
                deliver(quest, number)


def deliver(quest: Quest, number: int) -> None:
    """The third delivery wins at once."""
    seat = quest.board.treasures[number].owner
    treasure = quest.change(number, status="home", space=quest.board.players[seat].home)
    total = len(quest.treasures(seat, "home"))
    quest.tell(war.Delivered(seat, prize_name(quest.content, treasure), total))
    if total == len(quest.content.treasures):
        crown(quest, (seat,))


def crown(quest: Quest, winners: tuple[int, ...], *, out_of_time: bool = False) -> None:
    quest.board.winners, quest.board.out_of_time = winners, out_of_time
    quest.steps.clear()
    quest.tell(war.Won(winners, out_of_time))


def slay(quest: Quest, space: str, units: int, *, attacking: bool = False) -> None:
    """Remove units from a space. Its leader is the last to go of those who fought."""
    army = quest.armies[space]
    left, leader = army.units - units, army.leader
    if leader and army.owner is not None and units and left <= attacking:
        quest.tell(war.LeaderFell(army.owner, leader))
        leader = None
    if left or space in quest.homes:
        quest.armies[space] = Army(army.owner, left, leader)
        return
    quest.armies[space] = EMPTY
    for number, treasure in enumerate(quest.board.treasures):
        if (treasure.space, treasure.status) == (space, "carried"):
            quest.change(number, status="dropped")
            quest.tell(war.Dropped(treasure.owner, space, prize_name(quest.content, treasure)))
