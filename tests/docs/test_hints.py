"""Every example in an option's hint, through the real cogs. A hint that gains one needs a line here."""

from tests.cogs.campaign.evenings import BROM
from tests.support.examples import Examples

AMOUNTS = {"5": " 5 gp", "1 gp 5 sp": " 1 gp 5 sp"}


def dice(bob):
    yield bob, "/roll 1d20+5 adv", r"2d20kh1 .+ \+ 5 ="
    yield bob, "/roll 4d6kh3", r"4d6kh3 .+~~"
    yield bob, "/macro save attack dice:1d20+7", "Saved"
    yield bob, "/roll attack + 1d4", r"1d20 \S+ \+ 7.+1d4"
    yield bob, "/say [[1d20+5]]", r"Rolled.1d20 \S+ \+ 5 ="
    yield bob, "/journal recap 3 days", "1d20"
    yield bob, "/journal recap start", "1d20"
    yield bob, "/odds 4d6kh3", r"12\.24"
    yield bob, "/duel @player dice:1d20", "Opposed rolls of 1d20"
    yield bob, "/notify away:0", "Your notices"


def sheets(gm, bob):
    for value, told in (("12", "12"), ("12/20", "12/20"), ("-3", "12 → 9/20"), ("+1d4", "9 → 1[0-3]/20")):
        yield bob, f"/character counter Arrows value:{value}", told
    yield bob, "/character counter Arrows value:max", "→ 20/20"
    yield bob, "/character counter Arrows value:none", "no longer counts"
    yield bob, "/character counter Spell slots value:2/3", "Spell slots.+2/3"
    yield bob, "/character counter HP value:max", "44/44"
    yield bob, "/roll initiative", r"Initiative: 1d20 \S+ \+ 1 ="
    yield bob, "/roll perception", r"Perception: 1d20 \S+ ="
    yield bob, "/roll athletics vs 27", r"Athletics.+ 1d20 .+ \+ 6 .+Failure"
    for macro, call, bonus in (("1d20+5", "1d20+stealth", 5), ("+5", "stealth", 5), ("+5", "dex save", 1)):
        yield bob, f"/character macro stealth dice:{macro}", "stealth"
        yield gm, f"/gm call {call} players:Brom", "waiting for"
        yield bob, "/roll", rf"Brom rolls 1d20 \S+ \+ {bonus} ="
    yield bob, "/init heal me amount:5 temp", "5 temporary HP"
    yield bob, "/init damage me amount:7", r"takes 7 \(5 from temporary HP; 42/44"
    yield bob, "/init damage me amount:2d6 fire", r"takes ([2-9]|1[0-2]) "
    yield bob, "/rest hit_dice:2", r"short rest.\n.+hit die: 1d10 \S+ \+ 2"


def fight(gm, bob):
    yield gm, "/init start order:Brom 18, Goblin 12, Cora 7", "18 · Brom.+12 · Goblin.+7 · Cora"
    yield bob, "/init remove me", "Brom"
    yield bob, "/init join +2", r"1d20 \S+ \+ 2 ="
    yield gm, "/init add Wolf roll:+2", r"Wolf: 1d20 \S+ \+ 2 ="
    yield gm, "/init add Ooze roll:1d20 hp:9", r"Ooze: 1d20 \S+ ="
    yield gm, "/init effect Goblin name:Stunned", "Goblin.+Stunned"
    yield gm, "/init effect Goblin name:Stunned rounds:0", "Stunned.+ends"
    yield bob, "/attack +5 1d8+3 bonus:-2 extra:2d6", r"1d20 \S+ \+ 5 - 2 =.+([24]d6|Automatic miss)"
    yield bob, "/attack longsword roll:advantage bonus:1d4", r"2d20kh1 .+ \+ 6 \+ 1d4"
    yield bob, "/attack longsword extra:1d6 fire", r"slashing and [12]d6 .+ fire|Automatic miss"
    yield gm, "/init add Orc count:2", "Orc 2"
    yield (
        bob,
        "/attack longsword target:Orc 2, or any Orc when:if I miss a deadline",
        "Orc 2, or else the first Orc",
    )


def goods(gm, bob):
    yield gm, "/gm grant Cora money:100 credits", "100 credits"
    yield gm, "/game undo", "undone"
    yield gm, "/gm grant Brom money:25 gp", "25 gp"
    yield gm, "/gm grant Brom money:2d6x10 gp", r"2d6.+\d0 gp"
    yield gm, "/gm grant stash item:3 garnets, Rope", r"3 × \W*garnets.+Rope"
    yield gm, "/gm shop open Bazaar buyback:50 till:1,000", "Bazaar is open"
    yield gm, "/gm shop stock Lamp price:5 stock:-1", r"Lamp for 5 gp\."
    for typed, told in AMOUNTS.items():
        yield bob, f"/character pay Cora amount:{typed}", told
        yield bob, f"/character stash money:{typed}", told
        yield gm, f"/gm shop stock Lamp price:{typed}", told
    yield gm, "/loot stock Common price:50 gp", "for 50 gp"
    yield gm, "/shop", "till has 1000 gp, and it buys back at 50%"
    for bonus in ("2", "-1"):
        yield gm, f"/table roll Weather bonus:{bonus}", f"with .?{bonus}:"


def story(gm, bob):
    yield gm, "/clock Alarm segments:4", "0/4"
    yield gm, "/clock Alarm tick:2", "2/4"
    yield gm, "/clock Alarm tick:-1", "1/4"
    yield bob, "/oracle Is it? odds:unlikely", "against 30%"
    yield bob, "/oracle Is it? odds:65%", "against 65%"


def kinds(gm, carol):
    for race, calling in (("Dwarf", "Fighter"), ("Sun Elf", "Wizard")):
        yield carol, f"/character new {race[:3]} race:{race} class:{calling}", race[:3]
        yield carol, "/character show", f"{race} {calling}"
        yield carol, f"/character class race:{race} class:{calling} character:Cora", f"{race} {calling}"
    limits = {
        "2": "weapons 2 · armor 2",
        "1 Arcane": "1.+Arcane",
        "1 Light or Hide": "1.+Light or Hide",
        "any": "any items",
    }
    for kind, (limit, told) in zip(
        ("Dwarf class:Fighter", "Sun Elf class:Wizard") * 2, limits.items(), strict=True
    ):
        slots = " ".join(f"{slot}:{limit}" for slot in ("weapons", "armor", "shields", "miscellaneous"))
        yield gm, f"/loot profile race:{kind} {slots}", told


async def test_each_hint_does_what_it_says(world):
    table = await Examples(world).begin("dnd5e")
    gm, bob, carol = table.gm, table.bob, table.carol
    await table.bring(bob, BROM)
    await table.type(carol, "/character new Cora", "Cora")
    await table.script(*dice(bob), *sheets(gm, bob), *fight(gm, bob), *goods(gm, bob), *kinds(gm, carol))
    await table.script(*story(gm, bob))
    assert table.hints_not_run() == []
