"""Named rolls. A player's own come before their server's, and those before the presets."""

import asyncio
import re
from typing import Literal, NamedTuple, Protocol

from decks.dice import presets
from decks.dice import systems as built_in_systems
from engine.dice import Systems, check
from engine.dice.reading.cursor import DICE, NAME, fold, quote
from engine.dice.reading.parser import FUNCTIONS
from engine.errors import Refusal
from engine.hosting.session import Person
from engine.prose import one_line

MOST = {"user": 50, "guild": 100}
LONGEST_NAME = 32

_RESERVED = (*FUNCTIONS, "adv", "dis", "d", "x")


class Holder(NamedTuple):
    scope: Literal["user", "guild"]
    id: int


class MacroStore(Protocol):
    async def of(self, holder: Holder) -> dict[str, str]:
        """Each macro's dice, in order of name."""

    async def owner(self, holder: Holder, name: str) -> int | None: ...

    async def put(self, holder: Holder, name: str, dice: str, owner: int | None = None) -> None:
        """A macro that is replaced keeps its owner."""

    async def remove(self, holder: Holder, name: str) -> None: ...


def macro_name(typed: str) -> str:
    name = fold(one_line(typed)).strip().lower().removeprefix("@")
    if not NAME.fullmatch(name) or name[0] == "@" or len(name) > LONGEST_NAME:
        raise Refusal(
            f"A macro's name is one word of up to {LONGEST_NAME} letters, digits and underscores, and begins"
            f" with a letter. Try {quote('sneak_attack')}."
        )
    if name in _RESERVED or re.match(DICE, name):
        raise Refusal(f"{quote(name)} already means something in a roll. Choose another name.")
    return name


class Macros:
    def __init__(self, store: MacroStore) -> None:
        self.store = store
        self._changing = asyncio.Lock()

    async def in_reach(self, user: int | None, guild: int | None) -> dict[str, str]:
        found = dict(presets())
        if guild is not None:
            found |= await self.store.of(Holder("guild", guild))
        if user is not None:
            found |= await self.store.of(Holder("user", user))
        return found

    async def _require_right(self, holder: Holder, name: str, by: Person | None) -> None:
        """Anybody can become a GM, so being one gives no right over what others saved."""
        if (
            by
            and holder.scope == "guild"
            and not by.moderator
            and await self.store.owner(holder, name) != by.id
        ):
            raise Refusal(
                f"Only whoever saved the server's {quote(name)}, or a moderator, can replace or delete it."
                " You can save yours under another name, or for yourself."
            )

    async def save(
        self,
        holder: Holder,
        name: str,
        dice: str,
        guild: int | None,
        by: Person | None = None,
        systems: Systems | None = None,
    ) -> str | None:
        """Returns the dice that it replaced. `guild` is where it is being saved from."""
        async with self._changing:
            held = await self.store.of(holder)
            if name in held:
                await self._require_right(holder, name, by)
            if name not in held and len(held) >= MOST[holder.scope]:
                whose = "A player" if holder.scope == "user" else "A server"
                raise Refusal(f"{whose} can have {MOST[holder.scope]} macros. Free one with /macro delete.")
            # A server's macro must work for everyone, so it cannot lean on its author's own.
            macros = await self.in_reach(holder.id if holder.scope == "user" else None, guild) | {name: dice}
            check(dice, macros, systems or built_in_systems())
            check(name, macros, systems or built_in_systems())
            await self.store.put(holder, name, dice, by.id if by and holder.scope == "guild" else None)
            return held.get(name)

    async def delete(self, holder: Holder, name: str, by: Person | None = None) -> tuple[str, list[str]]:
        """Returns its dice, and the holder's other macros that mention it."""
        async with self._changing:
            held = await self.store.of(holder)
            if name not in held:
                whose = "You have" if holder.scope == "user" else "This server has"
                raise Refusal(f"{whose} no macro called {quote(name)}. See them with /macro list.")
            await self._require_right(holder, name, by)
            await self.store.remove(holder, name)
        dice = held.pop(name)
        return dice, [other for other, text in held.items() if name in NAME.findall(fold(text).lower())]
