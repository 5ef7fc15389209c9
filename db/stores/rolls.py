"""Recent free rolls, and each player's count of faces."""

import json
from collections.abc import Mapping

from db.backend import Statement
from db.connection import Store
from engine.errors import Conflict
from engine.prose import plain
from services.people.rolls import Faces, KeptRoll

_COLUMNS = "id, roller, guild, audience, dice, macros, made, told, gm_session, held"

_KEEP = Statement(
    f"INSERT INTO rolls ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING"
)
_COUNT = Statement(
    "INSERT INTO luck (roller, sides, face, times) VALUES (?, ?, ?, ?)"
    " ON CONFLICT (roller, sides, face) DO UPDATE SET times = luck.times + excluded.times"
)
_TRIM = Statement(
    "DELETE FROM rolls WHERE roller = ? AND audience = ? AND id NOT IN"
    " (SELECT id FROM rolls WHERE roller = ? AND audience = ? ORDER BY made DESC, id DESC LIMIT ?)"
)
_EXPIRE = Statement("DELETE FROM rolls WHERE made < ?")
_CHANGE = Statement("UPDATE rolls SET audience = ? WHERE id = ? AND audience = ?", one_row=True)
_HOLD = Statement("UPDATE rolls SET held = ? WHERE id = ? AND held = ?", one_row=True)
_FORGET_ROLLS = Statement("DELETE FROM rolls WHERE roller = ?")
_FORGET_LUCK = Statement("DELETE FROM luck WHERE roller = ?")
_FORGET_GUILD = Statement("DELETE FROM rolls WHERE guild = ?")


class KeptRolls(Store):
    async def keep(self, roll: KeptRoll, faces: Faces, *, each: int, since: float) -> None:
        kind, macros = (roll.roller, roll.audience), json.dumps(roll.macros)
        row = roll.id, roll.roller, roll.guild, roll.audience, roll.dice, macros, roll.made, roll.told
        await self._db.write(
            [
                (_KEEP, (*row, roll.gm_session, roll.held)),
                *((_COUNT, (roll.roller, *face, times)) for face, times in faces.items()),
                (_TRIM, (*kind, *kind, each)),
                (_EXPIRE, (since,)),
            ]
        )

    async def get(self, roll: int) -> KeptRoll | None:
        rows = await self._db.read(f"SELECT {_COLUMNS} FROM rolls WHERE id = ?", roll)
        if not rows:
            return None
        [(_, roller, guild, audience, dice, macros, made, told, session, held)] = rows
        return KeptRoll(roll, roller, guild, audience, dice, json.loads(macros), made, told, session, held)

    async def change_audience(self, roll: int, old: str, new: str) -> bool:
        return await self._swap(_CHANGE, roll, old, new)

    async def change_held(self, roll: int, old: str, new: str) -> bool:
        return await self._swap(_HOLD, roll, old, new)

    async def _swap(self, statement: Statement, roll: int, old: str, new: str) -> bool:
        try:
            await self._db.write([(statement, (new, roll, old))])
        except Conflict:
            return False
        return True

    async def recent(self, roller: int) -> list[str]:
        rows = await self._db.read(
            "SELECT dice FROM rolls WHERE roller = ? AND audience <> 'unclear'"
            " GROUP BY dice ORDER BY max(made) DESC, max(id) DESC",
            roller,
        )
        return [dice for (dice,) in rows]

    async def faces(self, roller: int) -> Mapping[tuple[int, int], int]:
        rows = await self._db.read("SELECT sides, face, times FROM luck WHERE roller = ?", roller)
        return {(sides, face): times for sides, face, times in rows}

    async def export_user(self, user: int) -> dict[str, object]:
        sql = "SELECT dice, audience, made, told FROM rolls WHERE roller = ? ORDER BY made, id"
        rolls = [
            {"dice": dice, "to": audience, "time": made, "result": plain(told) or None}
            for dice, audience, made, told in await self._db.read(sql, user)
        ]
        faces = sorted((await self.faces(user)).items())
        return {
            "rolls": rolls,
            "faces": [{"sides": sides, "face": face, "times": times} for (sides, face), times in faces],
        }

    async def forget_user(self, user: int) -> None:
        await self._db.write([(_FORGET_ROLLS, (user,)), (_FORGET_LUCK, (user,))])

    async def forget_guild(self, guild: int) -> None:
        await self._db.write([(_FORGET_GUILD, (guild,))])
