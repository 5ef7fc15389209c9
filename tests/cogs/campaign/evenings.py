"""Sheets for four games, and the steps that every evening with them begins with."""

from decks.game_systems import game_systems
from tests.cogs.campaign.club import Club

BROM = """\
Name: Brom
Class: Fighter 5
Hit Points: 44
Hit Dice: 5d10
Armor Class: 18
STR 16, DEX 12, CON 15, INT 8, WIS 10, CHA 13
Athletics +6
Longsword: +6 to hit, 1d8+3 slashing
Javelin +6, 1d6+3 piercing
Second Wind: 1/1 short rest
"""
CORA = """\
Name: Cora
Level: 5
HP: 27
AC: 12
STR 8, DEX 14, CON 13, INT 17, WIS 12, CHA 10
Stealth +5
Spell save DC: 14
Spell attack: +6
Level 1 slots: 4/4 long rest
Level 3 slots: 2/2 long rest
Spells: Fire Bolt, Cure Wounds, Fireball
"""
RED = "Name: Red\nFighting d8\nNotice d6\nParry: 6\nToughness: 6\nSabre: Fighting, 2d6\n"
EDDA = "Name: Edda\nHP: 11\nDEX: 70\nSAN: 55\nSpot Hidden 60%\nHandgun 50%\nRevolver: Handgun, 1d10\n"
CREW = "Name,Prowl,Skirmish\nVex,2,1\nMoth,0,3\n"


class Evening(Club):
    async def begin(self, game):
        await self.run(self.gm, "game new", game="open")
        await self.press(self.gm, game_systems()[game].title)
        return self

    async def bring(self, member, text, file="sheet.txt"):
        preview = await self.panel(member, "character import", file=(file, text.encode()))
        return await self.tap(member, preview, "Save")

    async def sheet(self, name):
        snapshot = await self.world.snapshot()
        characters = snapshot.view(None).characters.values()
        return next(each for each in characters if snapshot.session.quotes[int(each.name[2:-1])].text == name)
