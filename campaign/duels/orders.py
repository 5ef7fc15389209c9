"""Duels: a challenge, its acceptance, and rounds until one side has most of them. Ties are played again."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from campaign.core import hooks
from campaign.core.content import TableContent
from campaign.core.orders import OrderContext, TableOrder
from campaign.core.state import Campaign
from campaign.core.values import HOME, Amount, Name, RollSpec
from campaign.core.view import TableView
from campaign.core.waits import TableWait
from campaign.duels import events
from campaign.duels.state import Contest, Duel, Duelist
from campaign.duels.view import duel_view
from campaign.inventory.inventory import Inventory
from campaign.rolls.building import USUAL_DICE
from engine.errors import Refusal, Stale
from engine.prose import strong, who

LONGEST = 9
MOST_DUELS = 50


def _duel(at: OrderContext, ticket: int) -> Duel:
    if ticket not in at.campaign.duels:
        raise Stale("That duel is over. Start another with /duel.")
    return at.campaign.duels[ticket]


def _sides(at: OrderContext, duel: Duel) -> tuple[Duelist, Duelist]:
    """The seat's own side, then the other."""
    if at.seat not in (side.seat for side in duel.sides):
        raise Refusal(f"That duel is between {who(duel.challenger.seat)} and {who(duel.rival.seat)}.")
    return duel.sides if at.seat == duel.challenger.seat else (duel.rival, duel.challenger)


def _put_up(at: OrderContext, duel: Duel, side: Duelist) -> None:
    if duel.stake:
        if at.me.character is None:
            raise Refusal("A stake comes out of a character's purse. Make one with /character new.")
        Inventory(at, at.me.character).add_money(-duel.stake)
        side.purse = at.me.character


def settle(campaign: Campaign, ticket: int, winner: Duelist | None = None) -> int:
    """End a duel and return the pot, which goes to the winner, or else back where it came from."""
    duel = campaign.duels.pop(ticket)
    purses = [side.purse for side in duel.sides if side.purse is not None]
    for purse in purses:
        campaign.characters[
            purse if winner is None or winner.purse is None else winner.purse
        ].purse += duel.stake
    return duel.stake * len(purses)


class Challenge(TableOrder, frozen=True, tag="challenge"):
    words = "said"
    ticket: int
    rival: int
    contest: Contest = "roll"
    best_of: Annotated[int, Meta(ge=1, le=LONGEST)] = 1
    stake: Amount = 0
    dice: Name = strong(USUAL_DICE)
    room: int = HOME

    def carry_out(self, at: OrderContext) -> None:
        duels = at.campaign.duels
        if self.rival == at.seat:
            raise Refusal("You cannot duel yourself.")
        if self.best_of % 2 == 0:
            raise Refusal("Best of takes an odd number, such as 3, so that somebody wins.")
        if any({side.seat for side in duel.sides} == {at.seat, self.rival} for duel in duels.values()):
            raise Refusal(f"You and {who(self.rival)} have a duel to finish first. /duel shows it.")
        if self.ticket in duels or len(duels) >= MOST_DUELS:
            raise Refusal(f"A table can have {MOST_DUELS} duels going at once. Finish one first.")
        sides = Duelist(at.seat), Duelist(self.rival)
        duel = duels[self.ticket] = Duel(*sides, self.contest, self.best_of, self.dice, self.stake, self.room)
        _put_up(at, duel, duel.challenger)
        at.tell(events.Challenged(self.ticket, at.seat, self.rival))

    def for_newcomers(self, seen: TableView, content: TableContent) -> str:
        return "own" if self.stake else "play"


class Accept(TableOrder, frozen=True, tag="accept"):
    ticket: int

    def carry_out(self, at: OrderContext) -> None:
        duel = _duel(at, self.ticket)
        if at.seat != duel.rival.seat:
            raise Refusal(f"That challenge is for {who(duel.rival.seat)} to accept.")
        if duel.round:
            raise Stale("You have accepted already.")
        _put_up(at, duel, duel.rival)
        duel.round = 1
        at.tell(events.Accepted(self.ticket, at.seat))

    def for_newcomers(self, seen: TableView, content: TableContent) -> str:
        return "own" if self.ticket in seen.duels and seen.duels[self.ticket].stake else "play"


class Quit(TableOrder, frozen=True, tag="quit"):
    """Before it is accepted, a duel is declined or withdrawn. After, it is conceded. A GM calls it off."""

    newcomers = "play"
    ticket: int
    begun: bool = False
    """As the button had it, so that withdrawing a moment too late does not concede."""

    def carry_out(self, at: OrderContext) -> None:
        duel, winner = _duel(at, self.ticket), None
        ending: events.Ending
        if at.me.gm and all(side.seat != at.seat for side in duel.sides):
            ending = "called off"
        elif _sides(at, duel) and self.begun != bool(duel.round):
            raise Stale("The duel has moved on, so nothing was changed. /duel shows it.")
        elif duel.round:
            ending, winner = "conceded", _sides(at, duel)[1]
        else:
            ending = "withdrawn" if at.seat == duel.challenger.seat else "declined"
        pot = settle(at.campaign, self.ticket, winner)
        seat = winner.seat if winner else at.seat
        at.tell(events.DuelOver(self.ticket, ending, seat, at.money(pot) if pot else None))


class Strike(TableOrder, frozen=True, tag="strike"):
    """One side's roll, pick or card for one round."""

    newcomers = "play"
    ticket: int
    round: int
    pick: Annotated[int, Meta(ge=0, le=2)] = 0
    dice: RollSpec = RollSpec(USUAL_DICE)
    """The duel's dice, with this player's macros."""

    def carry_out(self, at: OrderContext) -> None:
        duel = _duel(at, self.ticket)
        mine, theirs = _sides(at, duel)
        if not duel.round or self.round != duel.round:
            raise Stale("That round is not being played, so nothing was changed. /duel shows the duel.")
        if mine.played is not None:
            raise Stale(f"You have played this round. It is up to {who(theirs.seat)} now.")
        mine.played = self._play(at, duel, theirs)
        if theirs.played is not None:
            self._judge(at, duel)

    def _play(self, at: OrderContext, duel: Duel, theirs: Duelist) -> int:
        if duel.contest == "roll":
            at.tell(events.Struck(self.ticket, at.seat, rolled := at.roll(self.dice)))
            return rolled.total
        if duel.contest == "cards":
            card = at.chance.pick([n for n in range(len(events.playing_cards())) if n != theirs.played])
            at.tell(events.Cut(self.ticket, at.seat, card))
            return card
        if theirs.played is None:
            at.tell(events.Ready(self.ticket, at.seat))
            at.tell(events.Picked(self.ticket, at.seat, self.pick, only=(at.seat,)))
        else:
            at.tell(events.Picked(self.ticket, theirs.seat, at.play.uncover(theirs.played)))
            at.tell(events.Picked(self.ticket, at.seat, self.pick))
        return self.pick

    def _judge(self, at: OrderContext, duel: Duel) -> None:
        lead = _lead(duel.contest, duel.challenger.played or 0, duel.rival.played or 0)
        duel.challenger.played = duel.rival.played = None
        duel.round += 1
        if not lead:
            at.tell(events.RoundOver(self.ticket, None))
            return
        winner, loser = duel.sides if lead > 0 else (duel.rival, duel.challenger)
        winner.wins += 1
        if winner.wins <= duel.best_of // 2:
            at.tell(events.RoundOver(self.ticket, winner.seat))
            return
        pot = settle(at.campaign, self.ticket, winner)
        score = (winner.wins, loser.wins) if duel.best_of > 1 else None
        at.tell(events.DuelOver(self.ticket, "won", winner.seat, at.money(pot) if pot else None, score))


def _lead(contest: Contest, first: int, second: int) -> int:
    """Positive if the first play wins, and negative if the second does."""
    if contest == "picks":
        return (0, 1, -1)[(first - second) % 3]
    if contest == "cards":
        first, second = (int(events.playing_cards()[card].fields["rank"]) for card in (first, second))
    return first - second


@hooks.waits
def waits(campaign: Campaign) -> Iterator[TableWait]:
    for ticket, duel in campaign.duels.items():
        prompt = (
            "to play in a duel" if duel.round else f"to answer the challenge of {who(duel.challenger.seat)}"
        )
        for seat in duel_view(duel).waiting:
            yield replace(
                TableWait.of("duel", ticket, prompt, duel.room, seat), key=f"duel:{ticket}:{duel.round}"
            )


@hooks.leaving
def call_off(at: OrderContext, leaver: hooks.Leaving) -> None:
    for ticket, duel in list(at.campaign.duels.items()):
        if leaver.seat in (side.seat for side in duel.sides):
            pot, only = settle(at.campaign, ticket), None if duel.room == leaver.room else ()
            at.tell(
                events.DuelOver(ticket, "called off", leaver.by, at.money(pot) if pot else None, only=only)
            )
