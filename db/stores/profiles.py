"""Players' wishes about notices."""

import msgspec

from db.backend import Statement
from db.connection import Store
from engine.codec import encode
from services.people.profiles import Profile

_SAVE = Statement(
    "INSERT INTO profiles (member, profile) VALUES (?, ?)"
    " ON CONFLICT (member) DO UPDATE SET profile = excluded.profile"
)
_FORGET = Statement("DELETE FROM profiles WHERE member = ?")


class Profiles(Store):
    """Implements `services.people.profiles.ProfileStore`."""

    async def load(self, user: int) -> Profile:
        saved = await self._db.value("SELECT profile FROM profiles WHERE member = ?", user)
        return msgspec.json.decode(saved, type=Profile) if saved else Profile()

    async def save(self, user: int, profile: Profile) -> None:
        await self._db.write([(_SAVE, (user, encode(profile)))])

    async def export_user(self, user: int) -> dict[str, object]:
        profile = msgspec.to_builtins(await self.load(user))
        return {"notices": profile} if profile else {}

    async def forget_user(self, user: int) -> None:
        await self._db.write([(_FORGET, (user,))])

    async def forget_guild(self, guild: int) -> None:
        """A profile belongs to no server."""
