"""The Discord application that a database belongs to."""

from db.database import Database
from db.stores.settings import Settings
from engine.errors import Refusal

_KEY = "application"


async def require_application(database: Database, application: int) -> None:
    """Another application is in none of the servers, and would take them all to have removed the bot."""
    stored = await Settings(database).get(_KEY)
    # A database that has no owner yet still shows whose commands it has sent.
    synced = await database.read("SELECT name FROM settings WHERE name LIKE 'commands.%' ORDER BY name")
    owners = [stored] if stored else [name.partition(".")[2] for (name,) in synced]
    if owners and str(application) not in owners:
        raise Refusal(
            f"This token is for the Discord application {application}, but the database {database} belongs to"
            f" the application {owners[0]}. No game was touched.\n"
            "Use that application's token, or give this one a database of its own.\n"
            "To hand the games over, invite this application to their servers first, and then run:"
            f" turnkeeper db adopt {application}"
        )
    if not stored:
        await adopt(database, application)


async def adopt(database: Database, application: int) -> None:
    await Settings(database).set(_KEY, str(application))
