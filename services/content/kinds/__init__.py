"""Every kind of content. A module in this package adds one by naming it `KIND`, or several in `KINDS`."""

import pkgutil
from functools import cache
from importlib import import_module

from formats import reading
from formats.kind import AnyKind


@cache
def all_kinds() -> dict[str, AnyKind]:
    """By the name that each is stored under."""
    found: list[AnyKind] = [*reading.KINDS.values()]
    for about in pkgutil.iter_modules(__path__, f"{__name__}."):
        module = import_module(about.name)
        found += module.KINDS if hasattr(module, "KINDS") else [module.KIND]
    return {kind.noun: kind for kind in found}


def library_kinds() -> dict[str, AnyKind]:
    return {noun: kind for noun, kind in all_kinds().items() if kind.in_library}
