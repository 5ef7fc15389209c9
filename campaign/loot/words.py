"""Magic items on a sheet, and the campaign's loot as a whole, in words."""

from collections import Counter
from collections.abc import Iterator, Sequence

from campaign.core.content import TableContent
from campaign.core.values import several
from campaign.core.view import TableView
from campaign.creatures.state import Character
from campaign.loot.ledger import ANY, Ledger
from engine.prose import aside, listing, strong


def stacked(content: TableContent, items: Sequence[str]) -> str:
    names = Counter(strong(content.item(item).name) for item in items)
    return listing(several(number, name) for name, number in names.items())


def sheet_lines(ledger: Ledger, character: Character) -> Iterator[str]:
    content, level, levels = ledger.content, ledger.level(character), ledger.table.levels
    profile = ledger.profile(character.race, character.calling)
    ahead = f" (level {level + 1} at {levels[level].xp})" if level < len(levels) else ""
    yield f"⭐ Level {level} {profile.title}".strip() + f" · {character.xp} XP{ahead}"
    if profile.limits:
        yield f"🛡️ Brings {profile.allowance}"
    for slot, most in ledger.slots(character).items():
        if most:
            held = ledger.in_slot(character, slot)
            yield f"🔗 {'Attuned' if slot == ANY else slot} slots: {len(held)} used, {most - len(held)} free"
            yield from (_line(content, character, item) for item in held)
    if free := ledger.in_slot(character, None):
        yield "✨ Needing no slot:"
        yield from (_line(content, character, item) for item in free)
    if character.spare:
        title = "🎒 Carried unattuned" if ledger.table.carry else "⏳ Waiting to be swapped or returned"
        yield f"{title}: {stacked(content, character.spare)}"
    if character.paid:
        adventures = (
            name + (f" (level {', '.join(map(str, sorted(claims)))})" if any(claims) else "")
            for name, claims in character.paid.items()
        )
        yield f"🏆 Paid by {listing(adventures)}"


def _line(content: TableContent, character: Character, item: str) -> str:
    face, state = content.item(item), ""
    if item in character.depleted:
        state = " (depleted)"
    elif character.game and item in character.game.brought:
        state = " (in play)" if face.starts_in_play else " (in the pack)"
    return f"• {strong(face.name)}{state} {aside(face.traits)}"


def campaign_lines(ledger: Ledger, seen: TableView) -> Iterator[str]:
    table, sizes = ledger.table, Counter(ledger.content.item(item).rarity for item in ledger.items)
    left = (f"{rarity} {seen.loot_left.get(rarity, sizes[rarity])}" for rarity in ledger.rarities)
    yield f"💎 {strong(ledger.item_set.name)}, left in the decks: {', '.join(left)}"
    yield f"🤝 Trading is {'on' if ledger.terms.trading else 'off'}."
    for character in seen.characters.values():
        if character.spare and not table.carry:
            yield f"⏳ {character.name} has yet to swap or return {stacked(ledger.content, character.spare)}."
    if seen.system is None or seen.system.loadouts:
        yield from (f"🛡️ {profile.title}: {profile.allowance}" for profile in ledger.profiles)
    yield f"📈 {strong(table.name)}"
    yield from table.lines


def item_lines(ledger: Ledger, seen: TableView, name: str) -> Iterator[str]:
    """An item, and where its copies are."""
    copies = {item for item in ledger.items if ledger.content.item(item).name == name}
    face = ledger.content.item(min(copies))
    holders = [each.name for each in seen.characters.values() if copies & {*each.owned}]
    for stall in seen.stalls.values():
        holders += (stall.name for ware in stall.changed.values() if copies & {*(ware.magic or ())})
    holders += ["the stash"] * bool(copies & {*seen.stash.magic})
    yield strong(face.name)
    yield from face.blurb.splitlines()
    yield aside(f"The campaign has {face.count}.") + (f" Held by {listing(holders)}." if holders else "")
