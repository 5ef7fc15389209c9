"""The table is told what is so: about an undo, a seat, a pause and a deck."""

from msgspec.structs import replace

from engine.hosting.session import Person
from games.xanth.rules import XanthQuest
from services.sessions import seats
from services.sessions.export import export
from tests.cogs.game.test_slow_play import DAY, HOUR, log, session, slow_race, take_turn
from tests.support.world import answer_to, labels, said, text_of, whispered


async def test_an_undo_request_holds_the_orders_and_says_what_it_takes_back(world):
    first, second = await slow_race(world, "3d")
    for player in (first, second):
        await player.slash(world.channel, "game orders", forced=True)
    await first.slash(world.channel, "roll")
    await first.slash(world.channel, "game undo")
    asked = await session(world)
    line = "↳ " + text_of(world.table()).split("That would take back:\n↳ ")[1].split("\n")[0]
    assert "Over to" not in world.table().content
    assert f"<@{second.id}>, do you agree" in world.table().content
    await world.restart()
    await world.skip(3 * HOUR)
    assert (await session(world)).moves == asked.moves
    await second.click(world.table(), label="Agree to undo")
    assert f"no longer stands:\n{line}" in await log(world)


async def test_an_unanswered_undo_request_lapses_and_the_orders_play_on(world):
    first, second = await slow_race(world, "3d")
    await second.slash(world.channel, "game orders", forced=True)
    await first.slash(world.channel, "game orders", forced=True)
    await first.slash(world.channel, "roll")
    await first.slash(world.channel, "game undo")
    moves = (await session(world)).moves
    await world.skip(12 * HOUR + 30)
    assert "lapses, as not everybody agreed in time" in await log(world)
    assert (await session(world)).moves > moves


async def test_after_a_missed_deadline_undo_means_the_whole_turn(world):
    first, second = await slow_race(world)
    opening = (await world.snapshot()).summary(None).lines
    await world.skip(DAY + 60)
    played = (await session(world)).moves
    await first.slash(world.channel, "game undo")
    assert played > 1
    assert f"the last {played} moves" in world.table().content
    await second.click(world.table(), label="Agree to undo")
    assert (await world.snapshot()).summary(None).lines == opening


async def test_a_paused_game_asks_for_no_move_and_keeps_resume_and_a_gm_can_refuse_an_undo(world):
    first, second = await slow_race(world, gm=world.carol)
    await take_turn(world, first)
    await first.slash(world.channel, "game undo")
    await first.slash(world.channel, "game pause")
    assert {"Resume", "Agree to undo", "No undo"} <= set(labels(world.table()))
    for command in ("game status", "hand", "roll"):
        shown = whispered(await second.slash(world.channel, command))
        assert ("paused" in shown, "roll to move" in shown) == (True, False)
    await world.carol.click(world.table(), label="No undo")
    assert "The GM says no to the undo" in world.table().content


async def test_a_newcomer_is_not_credited_with_the_last_players_acts(world):
    first, _ = await slow_race(world)
    await world.skip(DAY + 60)
    await first.slash(world.channel, "game replace", seat=first.name, player=world.carol)
    await world.carol.click(world.table(), label="Take the seat")
    await world.restart()
    assert "Time is up for **carol**" not in "\n".join(map(text_of, world.channel.history()))
    number = (await session(world)).id
    for forget in (False, True):
        if forget:  # As in a session from before handovers were recorded.
            await world.amend(number, lambda draft: setattr(draft.session, "handovers", ()))
        assert f"Time is up for **{first.name}**" in await log(world)
    await world.amend(number, lambda draft: seats.end(draft, Person(1, "", moderator=True)))
    story = (await world.as_the_bot(export(world.host, number, None))).story
    assert f"{first.name} then carol" in story
    assert story.index("carol takes over") > story.index(f"Time is up for {first.name}")


async def test_giving_away_your_own_seat_asks_first(world):
    first, _ = await slow_race(world)
    sure = answer_to(await first.slash(world.channel, "game replace", seat=first.name))
    assert (await session(world)).seat_of(first.id) is not None
    await first.click(sure, label="Give up my seat")
    assert (await session(world)).seat_of(first.id) is None


async def test_an_offer_names_its_guest_who_has_no_deadline_and_can_decline(world):
    first, second = await slow_race(world)
    await first.slash(world.channel, "game replace", seat=first.name, player=world.carol)
    turn, offer = world.table().content.split("\n")[-2:]
    assert (f"<@{world.carol.id}>" in turn, "until" in turn) == (False, True)
    assert offer == f"🪑 <@{world.carol.id}>, will you take the seat?"
    assert "offered to **carol**" in text_of(world.table())
    assert "not for you" in said(await second.click(world.table(), label="Decline"))
    await world.carol.click(world.table(), label="Decline")
    assert "Take the seat" not in labels(world.table())


async def test_a_lobby_names_its_custom_deck(world):
    content = replace(XanthQuest.standard_content(), title="Moat *Monsters*")
    await world.open("xanth", world.alice, begin=False, content=content)
    assert "Deck\nMoat \\*Monsters\\*" in text_of(world.table())


async def test_a_game_of_the_first_edition_says_so_and_offers_no_house_rule(world):
    await world.open(
        "xanth", world.alice, begin=False, content=replace(XanthQuest.standard_content(), edition=1)
    )
    assert "Quiet roads" not in labels(world.table())
    assert "keeps the earlier rules" in said(await world.alice.slash(world.channel, "game rules"))
