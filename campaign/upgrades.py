"""Reshapes the JSON that rules version 1 stored into that of version 2. Each function uses up its argument.

Version 1 named counters and conditions by their bold text, kept effects in four places, and stored words in
some events. Those words are kept, and are told as they were.
"""

import re
from typing import Any

Json = dict[str, Any]

_BOLD = re.compile("\ufdd0s([^\ufdd0\ufdd1]+)\ufdd1")
_LABELLED = re.compile("(.+) ([0-9]+|[A-Z]{1,2})")
_HAD_DICE = ("attack-rolled", "saved", "dying", "joined", "rolled", "counter-rolled", "answered", "struck")
_ORDERS = {"damage": "inflict", "affect": "afflict", "bestow": "grant"}


def _id(name: str) -> str:
    return bold[1].casefold() if (bold := _BOLD.fullmatch(name)) else name


def _keyed(old: Json, field: str) -> None:
    old[field] = {_id(name): value for name, value in old.get(field, {}).items()}


def state(old: Json) -> Json:
    creatures = {int(number): each for number, each in old.get("characters", {}).items()}
    for character in creatures.values():
        _creature(character)
        _keyed(character, "rests")
        _sheet(character.get("sheet") or {})
    for fight in old.get("fights", {}).values():
        for sheet in fight.get("sheets", ()):
            _sheet(sheet)
        for fighter in fight.get("fighters", ()):
            timed = [
                {**e, "name": _id(e["name"]), "fighter": fighter["id"]} for e in fighter.get("effects", ())
            ]
            _creature(creatures.setdefault(fighter["id"], fighter))
            creatures[fighter.get("character") or fighter["id"]]["effects"] += timed
            fighter["counters"] |= {"hp": fighter["hp"]} if fighter.get("hp") else {}
            labelled = _LABELLED.fullmatch(fighter["name"])
            fighter["kind"], fighter["label"] = labelled.groups() if labelled else (fighter["name"], "")
    for number, creature in creatures.items():
        for target, condition in creature.get("upheld", ()):
            for effect in creatures.get(target, {}).get("effects", ()):
                effect |= {"upheld_by": number} if effect["name"] == _id(condition) else {}
    for result in (each for pending in old.get("pending", {}).values() for each in pending["blows"]):
        result["condition"] = _id(result.get("condition", ""))
    return old


def _creature(old: Json) -> None:
    _keyed(old, "counters")
    old["effects"] = [{"name": _id(name)} for name in old.get("conditions", ())]
    old["effects"] += [{"name": old["focus"], "kind": "concentration"}] if old.get("focus") else []
    old["effects"] += [
        {"name": name, "kind": "recharge", "least": least} for name, least in old.get("spent", ())
    ]


def _sheet(old: Json) -> None:
    for field in old.keys() & {"resistances", "immunities", "vulnerabilities"}:
        old[field] = [_id(name) for name in old[field]]
    for action in old.get("actions", ()):
        _action(action)


def _action(old: Json) -> None:
    """A remedy uses up the item of its own name, which is no counter."""
    old["condition"] = _id(old.get("condition", ""))
    if old.get("uses", old["name"]) != old["name"]:
        old["uses"] = _id(old["uses"])


def order(old: Json) -> Json:
    """It is no longer replayed. It must still give the words that it holds, and a queued action its deed."""
    tag = old["order"]
    if tag == "act":
        _action(old["action"])
    elif tag == "restore":
        state(old["campaign"])
    elif tag == "grant" and old.get("item"):
        old["items"] = {old["item"]: old.get("number", 1)}
    elif tag == "add-monsters":
        return {"order": "muster", "room": old["room"], "groups": [old]}
    elif tag in ("set-counter", "adjust-counter"):
        return {"order": "tally", "counters": {old["character"]: old["counter"]}, "how": "set"}
    return old | {"order": _ORDERS.get(tag, tag)}


def event(old: Json) -> Json:
    tag = old["event"]
    if tag in _HAD_DICE and old.get("dice"):
        old["roll"] = {"text": old["dice"]}
    match tag:
        case "joined" if old.get("place"):
            old["by"] = old["place"].partition(", with the ")[2] or "card"
        case "saved":
            old["concentration"] = old.get("focus", "")
        case "hurt" if old.get("note"):
            old["reasons"] = [("said", old["note"])]
        case "loot-returned" if old.get("why"):
            old["why"] = "said", old["why"]
        case "came-up" | "oracle-twisted":
            old["parts"] = old["rows"] = [old["text"]]
        case "granted":
            old["goods"] = {
                "money": old["money"],
                "items": {old["item"]: old["number"]} if old["item"] else {},
            }
        case "bestowed":
            rolls = [{"text": text} for text in old.get("rolls", ())]
            old |= {
                "event": "granted",
                "names": [old["name"]],
                "goods": _goods(old["things"]),
                "rolls": rolls,
            }
        case "stashed":
            old["goods"] = _goods(old["things"])
        case "shared-out":
            old |= {"each": _goods(old["each"]), "left": _goods(old.get("left", []))}
    return old


def _goods(things: list[str]) -> Json:
    """Each thing had been put into words, which pass for the name of an item."""
    return {"items": {thing: things.count(thing) for thing in things}}
