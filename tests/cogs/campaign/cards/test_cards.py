import pytest

from decks.content import Card, Deck, RollTable, Row
from tests.support.world import answer_to, labels, menus, said, text_of, whispered

NASTY = ["@everyone", "<@&1>", "abcd\\", "**x", "[a](http://b)"]


async def test_draw_with_no_session_is_one_click_from_a_card(world):
    offer = await world.bob.slash(world.channel, "draw")
    await world.bob.click(offer.response.message, label="Draw from 52 cards")
    assert "**bob** draws" in text_of(world.table())
    await world.carol.click(world.table(), label="Draw")
    assert all(words in text_of(world.table()) for words in ("**bob** draws", "**carol** draws", "50 left"))
    await world.restart()
    assert "47 left" in said(await world.alice.slash(world.channel, "draw", count=3))
    assert "Into your hand" in whispered(await world.carol.click(world.table(), label="Draw to hand"))
    assert "Your hand: 1 card" in whispered(await world.carol.slash(world.channel, "hand"))
    await world.bob.click(world.table(), label="Shuffle all")
    assert "52 left" in text_of(world.table())
    assert "Join" in said(await world.alice.slash(world.channel, "game new", game="xanth"))


async def test_an_idle_quick_deck_closes_quietly_and_its_button_opens_another(world):
    offer = await world.bob.slash(world.channel, "draw", count=5)
    await world.bob.click(offer.response.message, label="Draw from 52 cards")
    posted = len(world.channel.history())
    await world.skip(25 * 3600)
    assert len(world.channel.history()) == posted
    await world.bob.click(world.table(), label="Draw")
    assert "51 left" in text_of(world.table())


@pytest.mark.parametrize("size", [21, 26, 60])
async def test_every_card_of_a_large_hand_is_within_reach(club, size):
    await club.run(club.gm, "deck deal", count=size, to="bob", deck="tarot")
    hand, offered = await club.panel(club.bob, "hand"), []
    for _ in range(-(-size // 25)):
        page = hand
        offered += [option.value for option in menus(page)[0].options]
        if labels(hand) and len(offered) < size:
            hand = answer_to(await club.bob.click(hand, label=labels(hand)[0])).message
    assert sorted(offered) == sorted((await club.view(club.bob)).me.hand)
    last = menus(page)[0].options[-1].label
    await club.bob.click(await club.choose(club.bob, page, last), label="Play")
    assert club.last() == f"🃏 **bob** plays **{last}**."


async def test_a_card_in_a_hand_is_in_nothing_that_others_get(club):
    face = Card("Zugzwang", text="Quixotic", picture="https://example.com/zugzwang.png")
    await club.shelve(Deck("Single", (face,)))
    await club.run(club.gm, "deck deal", count=1, to="Brom", deck="Single")
    await club.run(club.bob, "deck play", card="zug", face_down=True)
    await club.slash(club.gm, "game undo")
    await club.run(club.bob, "deck return", card="Zugzwang")
    await club.run(club.bob, "draw", to="hand")
    assert "Zugzwang" in club.seen_by(club.bob)
    for other in (club.carol, club.gm):
        for command in ("hand", "game status", "game log", "deck show"):
            await club.slash(other, command)
        for command in ("deck play", "deck discard", "deck return", "deck take", "deck show"):
            assert await other.autocomplete(club.channel, command, "card", "") == []
            await club.slash(other, command, card="Zugzwant")
        history = club.channel.history(viewer=other)
        assert not any(secret in club.seen_by(other) for secret in ("Zugzwang", "Quixotic"))
        assert not any(embed.image.url for message in history for embed in message.embeds)
    await club.run(club.bob, "deck play", card="Zugzwang")
    assert club.channel.history()[-1].embeds[0].image.url == face.picture


async def test_cards_pass_between_hands_and_are_revealed_together(club):
    await club.run(club.gm, "deck deal", count=2)
    [choice, _] = await club.bob.autocomplete(club.channel, "deck give", "card", "")
    assert "gives **carol** a card" in await club.run(
        club.bob, "deck give", card=choice["value"], player=club.carol
    )
    await club.run(club.bob, "deck take", player=club.carol)
    for player in (club.bob, club.carol):
        await club.run(player, "deck play", card=(await club.view(player)).me.hand[0], face_down=True)
    await club.press(club.gm, "Reveal")
    assert club.last().count("reveals") == 2
    assert "the 2 cards" in await club.run(club.bob, "deck discard", card="Everything on the table")
    assert "From the top" in whispered(await club.slash(club.carol, "deck peek", count=3))
    assert "holds 50 cards" in await club.run(club.gm, "deck shuffle")


async def test_names_are_shown_as_typed_and_ping_nobody(club):
    await club.shelve(Deck("@everyone", tuple(Card(name, text=name) for name in NASTY)))
    await club.shelve(RollTable("**x", "1d1", (Row(1, 1, " ".join(NASTY)),)))
    shown = [r"@" "\u200b" "everyone", r"\<@" "\u200b" "&1>", "abcd\\\\", r"\*\*x", r"\[a\](http\://b)"]
    for text in (
        await club.run(club.gm, "draw", deck="@everyone", count=5),
        await club.run(club.gm, "table roll", table="**x"),
    ):
        assert all(escaped in text for escaped in shown)
    for name, escaped in zip(NASTY, shown, strict=True):
        assert f"**{escaped}**" in await club.run(club.bob, "character new", name=name)
        assert f"**{escaped}**" in await club.run(club.gm, "gm grant", to=name, item=name)
        assert f"**{escaped}**" in await club.run(club.gm, "init add", name=name)
    assert club.world.pings() == []


async def test_one_servers_library_is_invisible_to_another(club):
    await club.shelve(Deck("Heirlooms", (Card("Locket"),)))
    await club.shelve(RollTable("Heirlooms", "1d1", (Row(1, 1, "Locket"),)))
    guild = club.world.env.create_guild()
    away, stranger = guild.create_text_channel("away"), guild.add_member(club.world.env.create_user("dan"))
    await club.world.env.settle()
    await stranger.slash(away, "game new", game="open")
    for command, option in (("draw", "deck"), ("deck add", "deck"), ("table roll", "table")):
        assert [c["name"] for c in await club.gm.autocomplete(club.channel, command, option, "heir")] == [
            "Heirlooms"
        ]
        assert await stranger.autocomplete(away, command, option, "heir") == []
        assert " no " in whispered(await stranger.slash(away, command, **{option: "Heirlooms"}))


async def test_a_table_can_be_rolled_in_secret_or_with_no_session(club):
    await club.shelve(RollTable("Fate", "1d1", (Row(1, 1, "Doom: [[Oracle]]"),)))
    assert "Doom: " in await club.ask(club.gm, "table roll", table="fate", secret=True, unique=True)
    await club.slash(club.bob, "game log")
    assert "Doom" not in club.seen_by(club.bob)
    await club.admit(club.bob)
    assert "Every row" in await club.ask(club.gm, "table roll", table="Fate", unique=True)
    assert "can come up again" in await club.ask(club.gm, "table reset", table="Fate")
    elsewhere = club.world.guild.create_text_channel("elsewhere")
    assert (await club.run(club.bob, "table roll", where=elsewhere, table="Fate", times=3)).count("Doom") == 3


async def test_tables_that_loop_are_refused_by_name(club):
    await club.shelve(RollTable("Hen", "1d1", (Row(1, 1, "[[Egg]]"),)))
    assert "no such table" in await club.ask(club.bob, "table roll", table="Hen")
    with pytest.raises(Exception, match="Egg → Hen → Egg"):
        await club.shelve(RollTable("Egg", "1d1", (Row(1, 1, "[[Hen]]"),)))


async def test_a_secret_table_is_for_its_importer_and_the_moderators(club):
    name, den = "Traitors (Secret)", club.world.guild.create_text_channel("den")
    preview = await club.panel(
        club.gm, "library import", kind="table", file=(f"{name}.txt", b"The butler\nThe butler again")
    )
    await club.gm.click(preview, label="Save")
    await club.shelve(RollTable("Back door", "1d1", (Row(1, 1, f"[[{name}]]"),)))
    for member in (club.gm, club.world.member("mod", manage_messages=True)):
        assert "butler" in await club.ask(member, "table roll", where=den, table="Back door", secret=True)
        assert len(await member.autocomplete(den, "table roll", "table", "trait")) == 1

    await club.run(club.bob, "game new", where=den, game="open")
    bait = ("Sky.txt", f"sun [[{name}]]\nrain [[{name}]]".encode())
    await club.bob.click(
        await club.panel(club.bob, "library import", kind="table", where=den, file=bait), label="Save"
    )
    assert "is another person's" in await club.ask(club.gm, "table roll", table="Sky")
    for command, option in (("table roll", "table"), ("library export", "name"), ("library delete", "name")):
        assert await club.bob.autocomplete(den, command, option, "trait") == []
        assert "Traitors" not in await club.ask(club.bob, command, where=den, **{option: "traitor"})
        for spelling in (name, "traitors (sec\ufeffret)"):
            assert "There is no" in await club.ask(club.bob, command, where=den, **{option: spelling})
    assert "Traitors" not in await club.ask(club.bob, "library list", kind="table", where=den)
    assert "is another person's" in await club.ask(club.bob, "table roll", table="Back door")


async def test_part_of_a_name_finds_a_deck_or_table_in_the_library(club):
    assert "rolls on **Road encounters**" in await club.run(club.bob, "table roll", table="road")
    assert "**Tarot** is shuffled" in await club.run(club.gm, "draw", deck="tar")
    assert "laid out" not in await club.run(club.gm, "draw", deck="cards")
    assert "**54 cards** is shuffled" in await club.run(club.gm, "deck add", deck="54")


async def test_a_peek_is_forgotten_by_an_undo_that_reshuffles_and_by_no_other(club):
    await club.run(club.gm, "deck peek", count=3)
    await club.run(club.gm, "gm grant", to="Cora", money="5 gp")
    await club.undo(club.gm)
    assert "From the top of the deck" in await club.ask(club.gm, "hand")
    await club.run(club.gm, "draw")
    await club.undo(club.gm)
    assert "From the top of the deck" not in await club.ask(club.gm, "hand")
