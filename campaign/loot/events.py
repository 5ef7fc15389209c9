"""What happens to magic items. Their faces are public from the moment that they are revealed."""

from typing import Literal

from campaign.core.content import TableContent
from campaign.core.values import Name
from campaign.loot.state import Profile
from engine.contract import Event
from engine.prose import aside, count, listing, one_line, shorten, strong, who


def item_line(content: TableContent, item: str, limit: int = 300) -> str:
    face = content.item(item)
    return f"{strong(face.name)} {aside(face.traits)}\n{shorten(one_line(face.text), limit)}".strip()


class Adventured(Event, frozen=True, tag="adventured"):
    in_recap = True
    adventure: Name
    level: int
    names: tuple[Name, ...]
    xp: int
    failed: bool = False

    def tell(self, content: TableContent) -> str:
        result = "failed, so it pays no items yet" if self.failed else "is complete"
        each = "each of " * (len(self.names) > 1)
        xp = f" {self.xp} XP to {each}{listing(self.names)}." if self.xp else ""
        return f"🏆 {self.adventure}, at level {self.level}, {result}.{xp}"


class Levelled(Event, frozen=True, tag="levelled"):
    in_recap = True
    name: Name
    level: int

    def tell(self, content: TableContent) -> str:
        return f"⭐ {self.name} is now level {self.level}."


class Replayed(Event, frozen=True, tag="replayed"):
    names: tuple[Name, ...]

    def tell(self, content: TableContent) -> str:
        return f"It has paid its items to {listing(self.names)} already."


class DeckEmpty(Event, frozen=True, tag="loot-deck-empty"):
    name: Name
    rarity: str
    instead: str | None

    def tell(self, content: TableContent) -> str:
        then = f"draws from the {self.instead} deck" if self.instead else "draws nothing for it"
        return f"The {self.rarity} deck is empty, so {self.name} {then}."


class Found(Event, frozen=True, tag="found"):
    in_recap = True
    name: Name
    item: str
    granted: bool = False

    def tell(self, content: TableContent) -> str:
        lead = f"🎁 The GM grants {self.name}" if self.granted else f"✨ {self.name} reveals"
        return f"{lead} {item_line(content, self.item)}"


class Waiting(Event, frozen=True, tag="loot-waiting"):
    character: int
    name: Name
    seat: int
    item: str

    def tell(self, content: TableContent) -> str:
        item = content.named([self.item])
        return (
            f"⏳ {self.name} has no free slot for {item}. {who(self.seat)} can swap or return it, any time."
        )


class Attuned(Event, frozen=True, tag="attuned"):
    in_recap = True
    name: Name
    item: str

    def tell(self, content: TableContent) -> str:
        return f"🔗 {self.name} attunes to {content.named([self.item])}."


class Carried(Event, frozen=True, tag="carried"):
    name: Name
    item: str

    def tell(self, content: TableContent) -> str:
        return f"🎒 {self.name} carries {content.named([self.item])} unattuned."


Obstacle = tuple[Literal["full", "no slot", "slot lost", "said"], int | str]
"""Why a character cannot keep an item, with the limit or the level. An older log has words under 'said'."""
_OBSTACLES = {
    "full": "{name} has {what} magic items, which is the most.",
    "no slot": "{name} has no {rarity} slot at level {what}.",
    "slot lost": "There is no slot for it at level {what}.",
    "said": "{what}",
}


def explained(content: TableContent, name: Name, item: str, why: Obstacle) -> str:
    return _OBSTACLES[why[0]].format(name=name, rarity=content.item(item).rarity, what=why[1])


class Returned(Event, frozen=True, tag="loot-returned"):
    name: Name
    item: str
    why: Obstacle | None = None

    def tell(self, content: TableContent) -> str:
        why = f" {explained(content, self.name, self.item, self.why)}" if self.why else ""
        return f"↩️ {content.named([self.item])} goes from {self.name} back to its deck.{why}"


class Equipped(Event, frozen=True, tag="equipped"):
    name: Name
    shuffled: tuple[str, ...]
    laid_out: tuple[str, ...]
    size: int

    def tell(self, content: TableContent) -> str:
        among = f", with {content.named(self.shuffled)}" if self.shuffled else ""
        laid = f" In play from the start: {content.named(self.laid_out)}." if self.laid_out else ""
        return f"🛡️ {self.name} is ready. The Equipment Pack holds {count(self.size, 'card')}{among}.{laid}"


class Used(Event, frozen=True, tag="used"):
    name: Name
    item: str

    def tell(self, content: TableContent) -> str:
        after = {
            "": "",
            "Deplete": " It is depleted for the rest of this game.",
            "Consume": " It is consumed, and goes back to its deck.",
        }
        return f"💥 {self.name} uses {content.named([self.item])}.{after[content.item(self.item).use]}"


class GameEnded(Event, frozen=True, tag="loot-game-ended"):
    name: Name
    restored: tuple[str, ...]

    def tell(self, content: TableContent) -> str:
        restored = f" Ready again: {content.named(self.restored)}." if self.restored else ""
        return f"🏕️ The game is over for {self.name}.{restored}"


class Described(Event, frozen=True, tag="described"):
    name: Name
    profile: Profile

    def tell(self, content: TableContent) -> str:
        none = "" if self.profile.limits else " The GM can set limits with /loot profile."
        return f"🎭 {self.name}, {self.profile.title}, brings {self.profile.allowance}.{none}"


class Profiled(Event, frozen=True, tag="profiled"):
    profile: Profile

    def tell(self, content: TableContent) -> str:
        profile = self.profile
        pack = f" Its Equipment Pack is {strong(content.deck_name(profile.pack))}." if profile.pack else ""
        return f"📝 {profile.title} brings {profile.allowance}.{pack}"


class XpCorrected(Event, frozen=True, tag="xp-corrected"):
    name: Name
    before: int
    after: int

    def tell(self, content: TableContent) -> str:
        return f"📝 {self.name}, XP: {self.before} → {self.after}"


class AwardCorrected(Event, frozen=True, tag="award-corrected"):
    name: Name
    adventure: Name
    paid: bool
    level: int = 0

    def tell(self, content: TableContent) -> str:
        level = f" at level {self.level}" * bool(self.level)
        return (
            f"📝 {self.name} {'has had' if self.paid else 'is owed'} the items for {self.adventure}{level}."
        )


class SetUp(Event, frozen=True, tag="loot-set-up"):
    item_set: str
    table: str
    trading: bool

    def tell(self, content: TableContent) -> str:
        items, table = content.item_sets[self.item_set], content.level_tables[self.table]
        return (
            f"💎 This campaign uses {strong(items.name)} ({items.summary()}) with the {strong(table.name)}"
            f" level table. Trading is {'on' if self.trading else 'off'}."
        )


class Offered(Event, frozen=True, tag="loot-offered"):
    ticket: int
    giver: Name
    taker: Name
    seat: int
    """The taker's."""
    item: str
    wanted: str | None

    def tell(self, content: TableContent) -> str:
        price = f"for {content.named([self.wanted])}" if self.wanted else "as a gift"
        return f"🤝 {self.giver} offers {self.taker} {content.named([self.item])} {price}."


class OfferClosed(Event, frozen=True, tag="loot-offer-closed"):
    in_recap = True
    giver: Name
    taker: Name
    how: Literal["made", "off"]

    def tell(self, content: TableContent) -> str:
        return f"🤝 The trade between {self.giver} and {self.taker} is {self.how}."
