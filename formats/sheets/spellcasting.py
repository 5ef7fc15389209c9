"""The spells of a stat block."""

import re

from decks import srd
from decks.sheets import Counter, slots
from formats.sheets.draft import Draft
from formats.sheets.spellings import parts_of


def read_spellcasting(draft: Draft, text: str) -> None:
    """A stat block's paragraph, with its DC and its lists of spells."""
    if dc := re.search(r"save DC (\d{1,2})", text):
        draft.stats["spell dc"] = int(dc[1])
    if attack := re.search(r"\+(\d{1,2}) to hit", text):
        draft.skills["spell attack"] = int(attack[1])
    if level := re.search(r"(\d{1,2})\w\w-level spellcaster", text):
        draft.stats["caster level"] = int(level[1])
    heads = r"(?:Cantrips \(at will\)|At will|(\d)/day(?: each)?|(\d)\w\w level \((\d) slots?\)):"
    lists = re.split(heads, text, flags=re.IGNORECASE)[1:]
    for daily, slot, most, names in zip(*[iter(lists)] * 4, strict=True):
        spells = [re.sub(r" ?\(.*\)|\*", "", name) for name in parts_of(names)]
        draft.by_name += spells
        if slot:
            draft.add_counter(Counter(slots(int(slot)), int(most), rest="long"))
        for name in spells if daily else ():
            if spell := srd.spell(name):
                draft.add_counter(Counter(spell.name, int(daily), rest="long"))
