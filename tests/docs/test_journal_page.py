from tests.cogs.campaign.evenings import BROM
from tests.support.examples import Examples


async def test_the_journals_page(world):
    async with (await Examples(world).begin("dnd5e")).page("journal.md") as page:
        gm, bob, carol = page.gm, page.bob, page.carol
        await page.bring(bob, BROM)
        await page.script(
            (carol, "/character new Cora", "Cora"),
            (gm, "/journal chapter title:The Drowned Mill", "A chapter begins: The Drowned Mill"),
            (bob, "/say text:I try the door. *It is warm.*", r"door\. \*It is warm\.\*"),
            (bob, "/say text:I swing [[1d20+5]]", r"I swing `🎲 \d+`.+1d20 \S+ \+ 5 ="),
            (bob, "/say text:I climb [[athletics]]", r"Athletics: 1d20 \S+ \+ 6 ="),
            (gm, "/say text:Who goes there? as:Old Marta", "Who goes there"),
            (gm, "/say text:The soup is poisoned. to:@bob", "alice whispers to bob"),
            (gm, "/gm narrate text:The wheel has **stopped**.", r"The wheel has stopped\."),
            (gm, "/journal note title:Old Marta kind:person text:Keeps the inn.", "For everybody"),
            (gm, "/journal note title:Old Marta text:She limps.", r"inn\.\n\nShe limps"),
            (gm, "/journal note title:The truth kind:quest to:GMs", "^$"),
        )
        assert "For the GMs" in str(page.result.modal)
        since = ("Drowned Mill", "1", "2025-03-14", "14 March", "3 days", "start")
        await page.script(
            (
                gm,
                "/journal note title:A letter kind:handout to:Brom, Cora text:Come at dusk.",
                "for bob and carol",
            ),
            (bob, "/journal note title:My plan to:me text:Trust nobody.", "Trust nobody"),
            (gm, "/journal note title:A letter to:everybody", "Come at dusk.+Make it for everybody"),
            (carol, "/journal note title:Old Marta", "She limps"),
            *((carol, f"/journal recap since:{each}", "Old Marta: Who goes there") for each in since),
            (carol, "/journal search words:marta inn", "Old Marta · Keeps the inn"),
        )
