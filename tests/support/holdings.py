"""What each person at a table holds and may read, and what of that another's act may take."""

from collections import Counter, defaultdict

from campaign.journal.notes import all_notes
from engine import codec
from engine.prose import plain
from services.sessions.journal_log import reader_for

PARTY = 0
AGREED = {"loot-accept", "accept", "strike", "quit", "claim-character"}
"""Orders that carry out what the other side has offered."""
AMONG_FRIENDS = {"take-card", "stash-move", "stash-split"}
"""Orders by which an admitted player takes from another, or from the party."""


async def holdings_at(host, snapshot):
    """By user, how many they have of each thing, named as they would read it."""
    session, held = snapshot.session, defaultdict(Counter)
    state = codec.load_state(snapshot.rules, snapshot.saved, session.version)

    def count_goods(user, owner, purse, items, magic):
        held[user][owner, "money"] = purse
        held[user].update((owner, item) for item in magic)
        for item, number in items.items():
            held[user][owner, plain(item, session.names)] += number

    count_goods(PARTY, "stash", state.stash.purse, state.stash.items, state.stash.magic)
    held[PARTY].update(("clock", plain(clock.name, session.names)) for clock in state.clocks.values())
    for seat, player in state.players.items():
        held[session.seats[seat].user].update(("card", card) for card in (*player.hand, *player.face_down))
    for number, each in state.characters.items():
        user = session.seats[each.seat].user
        held[user][number, "is called", plain(each.name, session.names)] = 1
        count_goods(user, number, each.purse, each.items, each.owned)
    for note in await all_notes(host.store.journal, session.id):
        author = None if note.author is None else session.seats[note.author].user
        for seat, each in enumerate(session.seats):
            if reader_for(session, seat).may_read(note):
                held[each.user]["note", author, note.key, note.text] = 1
    return held


def require_intact(before, after, actor, orders, *, admitted):
    """`actor` is no GM. The notes that they wrote are theirs to change."""
    if orders & AGREED or (admitted and orders & AMONG_FRIENDS):
        return
    for user in before.keys() - {actor, None}:
        lost = [thing for thing in before[user] - after[user] if thing[:2] != ("note", actor)]
        assert not lost, f"{user or 'The party'} lost {lost} by {actor}'s {orders or 'act'}"
        new = [thing for thing in after[user] - before[user] if thing[0] == "note" and thing[1] != actor]
        assert not [thing for thing in new if thing[1]], f"{actor} showed {user} another's note: {new}"
