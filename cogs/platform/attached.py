"""The bytes of a file that somebody attached to a command."""

import discord

from engine.errors import Refusal
from formats import files
from formats.reading import refusal
from formats.sheet import Fault


async def downloaded(file: discord.Attachment) -> bytes:
    try:
        return await file.read()
    except discord.HTTPException as error:
        raise Refusal("Discord would not give me that file. Attach it again.") from error


async def to_import(file: discord.Attachment) -> bytes:
    """One that is too large for any importer is refused before it is fetched."""
    try:
        files.check_size(file.size)
    except Fault as fault:
        raise refusal(fault, file.filename) from fault
    return await downloaded(file)
