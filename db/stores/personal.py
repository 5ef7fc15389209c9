"""Every store, besides that of sessions, which holds a user's or a server's data."""

from db.connection import Connection
from db.stores.daily import DailyResults
from db.stores.keepers import KeeperRoles
from db.stores.library import Libraries
from db.stores.macros import SavedMacros
from db.stores.profiles import Profiles
from db.stores.rolls import KeptRolls
from db.stores.waiting_imports import WaitingImports
from services.people.privacy import PersonalStore


def personal_stores(database: Connection) -> list[PersonalStore]:
    return [
        Profiles(database),
        DailyResults(database),
        Libraries(database),
        SavedMacros(database),
        KeptRolls(database),
        WaitingImports(database),
        KeeperRoles(database),
    ]
