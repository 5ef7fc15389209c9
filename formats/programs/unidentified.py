"""A Foundry item that players know by another name and description, until they identify it."""

from formats.files.trees import Branch, Tree, words


def _under(tree: Tree, *keys: str) -> Tree:
    for key in keys:
        tree = tree.get(key, "") if isinstance(tree, dict) else ""
    return tree


def disguised(item: Branch) -> Branch | None:
    """The item as players know it, in dnd5e or Pathfinder. None if they know it for what it is."""
    key = "system" if "system" in item else "data"
    system = item.get(key)
    if not isinstance(system, dict):
        return None
    if words(system, "identified") == "false":
        cover = _under(system, "unidentified")
        text = words(cover, "description") or words(_under(system, "description"), "unidentified")
    elif words(_under(system, "identification"), "status") == "unidentified":
        cover = _under(system, "identification", "unidentified")
        text = words(_under(cover, "data", "description"), "value")
    else:
        return None
    known: Branch = {"description": {"value": text}, "rarity": ""}
    return item | {"name": words(cover, "name") or "Unidentified item", key: system | known}
