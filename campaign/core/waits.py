"""Whom the table waits for: in fights, calls, scenes, duels and trades. A prompt gives away no secret."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from campaign.core.state import Campaign
from campaign.duels.view import duel_view
from campaign.fights.state import Fight
from engine.contract import Wait
from engine.prose import count, listing, who

Kind = Literal["turn", "won", "result", "call", "post", "scene", "duel", "trade"]


class TableWait(Wait, frozen=True, kw_only=True):
    kind: Kind
    number: int
    """The ticket of what is waiting, or for a turn, the fight's count of turns."""


def waits_of(campaign: Campaign) -> Iterator[TableWait]:
    for room, fight in campaign.fights.items():
        if not fight.ambush:
            yield from _turns(campaign, room, fight)
    for room in dict.fromkeys(result.room for result in campaign.pending.values()):
        tickets = [ticket for ticket, result in campaign.pending.items() if result.room == room]
        wait = _wait("result", tickets[0], 0, f"to apply or dismiss {count(len(tickets), 'result')}", room)
        yield from _for_gms(campaign, replace(wait, key=f"result:{room}"))
    for ticket, call in campaign.calls.items():
        prompt = f"to roll {call.dice}" + (f": {call.reason}" if call.reason else "")
        for seat in call.waiting:
            yield from _if_here(campaign, _wait("call", ticket, seat, prompt, call.room))
    for room, scene in campaign.scenes.items():
        prompt = f"to post: {scene.prompt}" if scene.prompt else "to post"
        for seat, ticket in scene.waiting.items():
            yield from _if_here(campaign, _wait("post", ticket, seat, prompt, room))
        if not scene.waiting and all(call.room != room for call in campaign.calls.values()):
            yield from _for_gms(campaign, _wait("scene", scene.ticket, 0, "to take the scene on", room))
    for ticket, duel in campaign.duels.items():
        prompt = (
            "to play in a duel" if duel.round else f"to answer the challenge of {who(duel.challenger.seat)}"
        )
        for seat in duel_view(duel).waiting:
            yield replace(_wait("duel", ticket, seat, prompt, duel.room), key=f"duel:{ticket}:{duel.round}")
    for ticket, offer in campaign.loot.offers.items():
        giver, taker = campaign.characters.get(offer.giver), campaign.characters.get(offer.taker)
        if giver and taker:
            yield _wait("trade", ticket, taker.seat, f"to answer an offer from {giver.name}", None)


def _wait(kind: Kind, number: int, seat: int, prompt: str, room: int | None) -> TableWait:
    key = f"{kind}:{number}:{room}"
    return TableWait(seat=seat, key=key, prompt=prompt, room=room, kind=kind, number=number)


def _turns(campaign: Campaign, room: int, fight: Fight) -> Iterator[TableWait]:
    up, foes = fight.up, [fighter for fighter in fight.fighters if fighter.seat is None]
    if up and foes and all(foe.down for foe in foes):
        wait = _wait("won", 0, 0, "to end the fight, as every foe is down", room)
        yield from _for_gms(campaign, wait)
        return
    if not up:
        yield from _for_gms(campaign, _wait("turn", fight.turn, 0, "to begin the fight", room))
    for seat in dict.fromkeys(fighter.seat for fighter in up):
        theirs = [fighter for fighter in up if fighter.seat == seat]
        if seat is None or all(fighter.hidden for fighter in theirs):
            wait = _wait("turn", fight.turn, 0, "to play the other side's turn", room)
            yield from _for_gms(campaign, replace(wait, key=f"{wait.key}/{seat}"))
            continue
        names = listing(fighter.name for fighter in theirs if not fighter.hidden)
        wait = _wait("turn", fight.turn, seat, f"to take a turn as {names}", room)
        yield from _if_here(campaign, replace(wait, actors=tuple(f.character or f.id for f in theirs)))


def _for_gms(campaign: Campaign, wait: TableWait) -> Iterator[TableWait]:
    return (replace(wait, seat=seat, any_gm=True) for seat in campaign.gms)


def _if_here(campaign: Campaign, wait: TableWait) -> Iterator[TableWait]:
    """The GMs are awaited in place of a player who has stepped away."""
    if (player := campaign.players.get(wait.seat)) and (player.here or player.gm):
        return iter([wait])
    prompt = f"to go on without {who(wait.seat)}"
    return _for_gms(campaign, replace(wait, key=f"{wait.key}/{wait.seat}", prompt=prompt, actors=()))
