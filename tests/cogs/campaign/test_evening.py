"""One evening at an open table, from a spreadsheet to the next day, through the real cogs."""

from catalogue import GAMES
from engine.hosting.record import read_record, replay
from tests.cogs.campaign.club import Club
from tests.support.world import answer_to, labels, text_of

SPREADSHEET = b"Name,Count,Text\nLucky Break,6,Reroll one die.\nOld Friend,6,Somebody here knows you.\n"


async def test_an_evening(world):
    club = await Club(world).open()
    gm, bob, carol = club.gm, club.bob, club.carol

    preview = await club.panel(gm, "library import", kind="deck", file=("Fortunes.csv", SPREADSHEET))
    await gm.click(preview, label="Save")
    assert "laid out: 12 cards" in await club.run(gm, "draw", deck="Fortunes")
    assert "2 cards each from **Fortunes** to **bob** and **carol**" in await club.run(
        gm, "deck deal", count=2
    )
    assert "Your hand: 2 cards" in text_of(answer_to(await club.press(bob, "My hand")))
    assert "rolls on **Road encounters**" in await club.run(gm, "table roll", table="Road encounters")

    await club.run(bob, "character counter", name="HP", value="12/12")
    await club.run(gm, "init add", name="Wolf", count=2, roll="10", hp="6")
    await club.run(bob, "init join", roll="15")
    await club.run(carol, "init join", roll="5")
    await club.press(gm, "Begin")
    assert "**Wolf** 1 takes 6 and is down" in await club.run(gm, "init damage", targets="Wolf 1", amount="6")
    await club.press(bob, "End turn")
    assert "**Wolf** 2 is up." in club.last()
    assert "(8/12 HP)" in await club.run(gm, "init damage", targets="Brom", amount="4")
    await club.press(gm, "End turn")
    await club.press(carol, "End turn")
    assert "Initiative · round 2" in club.last()
    assert world.pings() == [bob.id, gm.id, carol.id, bob.id]

    await club.run(gm, "gm grant", to="party", money="10 gp")
    await club.run(bob, "duel", player=carol, contest="picks", stake="2 gp 5 sp")
    await club.press(carol, "Accept")
    assert await club.purses() == [750, 750]
    await club.press(bob, "Rock")
    await club.press(carol, "Paper")
    assert await club.purses() == [750, 1250]

    await club.run(gm, "gm shop open", shop="General store")
    await carol.click(await club.panel(carol, "shop", item="rope"), label="Buy 1 for 1 gp 2 sp")
    await club.run(gm, "gm grant", to="Brom", money="1000 gp")
    await club.slash(gm, "game undo")
    assert "takes back 1 move" in club.last()
    assert await club.purses() == [750, 1130]

    torch, before = await club.panel(bob, "shop", item="Torch"), await club.view(bob)
    await world.restart()
    assert await club.view(bob) == before
    await bob.click(torch, label="Buy 5 for 1 sp")
    await club.press(bob, "End turn")
    assert "**bob** plays" in await club.run(bob, "deck play", card=before.me.hand[0])
    assert "5 × **Torch**" in await club.ask(carol, "character show", name="Brom")
    assert await club.purses() == [740, 1130]

    confirm = await club.panel(gm, "game end")
    await gm.click(confirm, label=labels(confirm)[0])
    files = (await club.panel(gm, "game export")).attachments
    [file] = [file for file in files if file.filename.endswith(".json")]
    replayed = replay(read_record(await world.as_the_bot(file.read())), GAMES).state
    assert [character.purse for character in replayed.characters.values()] == [740, 1130]
