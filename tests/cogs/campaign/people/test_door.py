"""Closing a table, and admitting, removing and barring people."""

import json

import pytest

from campaign.people.commands import door
from campaign.saving.validation import problems
from engine.hosting.record import read_record, replay
from engine.hosting.timing.hours import DAY
from tests.support.monkey import Monkey
from tests.support.world import answer_to, labels, said, text_of, whispered, widgets

FOR_OUTSIDERS_TOO = ("rules", "game_", "library_", "import_", "daily_", "mod_", "dice_")
FOR_OUTSIDERS_TOO += ("sheet_cancel", "journal_retry", "door_join", "restore_cancel")


async def tap(club, member, panel, *path):
    for label in path:
        panel = answer_to(await member.click(panel, label=label)).message
    return panel


async def close(club):
    await tap(club, club.gm, await club.panel(club.gm, "gm door"), "Close to newcomers")


async def decide(club, player, *path):
    return await tap(club, club.gm, await club.panel(club.gm, "gm door", player=player), *path)


async def ask_to_join(club, member):
    return await member.click(answer_to(await club.press(member, "Join")).message, label="Ask to join")


async def state(club):
    snapshot = await club.world.snapshot()
    campaign = snapshot.working_copy()
    assert list(problems(campaign, snapshot.rules.content)) == []
    return campaign


async def erase(club, member):
    await tap(club, member, await club.panel(member, "privacy"), "Erase…", "Erase my data")


async def exported(club, member):
    result = await member.click(await club.panel(member, "privacy"), label="Export")
    return json.loads(await answer_to(result).attachments[0].read())


async def test_a_newcomer_asks_once_and_is_admitted_or_waits_a_week(club, world):
    dave, erin, fay = map(world.member, ("dave", "erin", "fay"))
    await close(club)
    assert "closed to newcomers" in club.last()
    for newcomer in (dave, erin):
        await ask_to_join(club, newcomer)
    assert "no GM has answered" in whispered(await club.press(dave, "Join"))
    assert world.pings() == [club.gm.id]
    await world.skip(2 * DAY)
    await world.restart()
    await ask_to_join(club, fay)
    assert world.pings() == [club.gm.id] * 2
    assert "3 people ask to join" in await club.ask(club.gm, "hand")
    assert (await exported(club, erin))["games"][0]["shut_out"]["standing"] == "asking"

    assert "Only the GM" in whispered(await club.press(club.bob, "Admit"))
    await club.press(club.gm, "Admit")
    assert (world.pings()[2:], "admits **fay**" in club.last()) == ([fay.id], True)
    await club.run(fay, "character new", name="Fen")
    await club.press(club.gm, "Decline")
    assert "ask in 7 days" in whispered(await ask_to_join(club, erin))
    await decide(club, dave, "Bar")
    assert "answered already" in whispered(await club.press(club.gm, "Admit"))
    await world.skip(7 * DAY)
    await ask_to_join(club, erin)
    await tap(club, club.gm, await club.panel(club.gm, "gm door"), "Open to newcomers")
    await club.run(erin, "draw")
    assert "barred" in await club.ask(dave, "draw")


@pytest.mark.parametrize("how", ["barred", "newcomer"])
async def test_no_command_button_or_suggestion_reaches_the_table_for_somebody_shut_out(club, world, how):
    gm, bob = club.gm, club.bob
    await club.press(gm, "D&D 5e")
    await club.run(gm, "gm grant", to="party", money="9 gp", item="Quartz")
    await club.run(gm, "gm shop open", shop="General store")
    await club.run(gm, "clock", name="Quarry", segments=4)
    await club.run(gm, "init add", name="Quasit")
    await club.run(gm, "gm call", dice="1d20")
    await club.run(club.carol, "duel", player=bob)
    for member in (gm, bob, club.carol):
        for command in (
            "hand",
            "shop",
            "clock",
            "init show",
            "character stash",
            "game log",
            "character show",
        ):
            await club.slash(member, command)
    await club.slash(gm, "gm door", player=club.carol)
    ids = {w.custom_id for m in world.channel.history() for w in widgets(m)}
    await (decide(club, bob, "Bar") if how == "barred" else close(club))
    outsider = bob if how == "barred" else world.member("dave")
    before, seen, last = (await world.snapshot()).session.revision, [], world.channel.history()[-1].id

    async def watch(member, channel, suggested):
        seen.append(str(suggested))

    monkey = Monkey(world, how, watch)
    for name, command in monkey.commands().items():
        options = {}
        for option in command.parameters:
            if option.autocomplete:
                seen.append(str(await outsider.autocomplete(world.channel, name, option.display_name, "")))
            if option.required:
                value = await monkey._value(outsider, world.channel, name, option, {}, [gm], [world.channel])
                options[option.display_name] = {"Brom": "x", "Cora": "x"}.get(value, value)
        if name not in ("daily", "odds", "game report"):
            await club.slash(outsider, name, **options)
    await club.slash(outsider, "duel", player=gm)
    await club.slash(outsider, "roll", dice="1d20", to="gm")
    await world.clicks(world.table(), [(outsider, custom_id) for custom_id in sorted(ids)])
    session, handlers = (await world.snapshot()).session.id, world.bot.app.router._handlers
    actions = [
        action
        for action, (_, kinds) in handlers.items()
        if kinds and not action.startswith(FOR_OUTSIDERS_TOO)
    ]
    forged = [f"tk:{action}:{session}" + ":1" * (len(handlers[action][1]) - 1) for action in actions]
    answers = await world.clicks(world.table(), [(outsider, custom_id) for custom_id in forged])
    for action, answer in zip(actions, answers, strict=True):
        # A few buttons open an empty form, whose own id is among the others.
        assert answer.modal or "You can still /roll" in whispered(answer), action
    assert "1d20" in await club.run(outsider, "roll", dice="1d20")

    seen += (text_of(message) for message in world.channel.history(viewer=outsider) if message.id > last)
    assert [word for word in ("Cora", "Quartz", "Quarry", "Quasit") if word in "".join(seen)] == []
    assert (await world.snapshot()).session.revision == before
    assert await world.host.store.count_open(world.guild.id) == 1


async def test_removal_leaves_nothing_waiting_and_loses_nothing(club, world):
    gm, bob, carol, den = club.gm, club.bob, club.carol, await world.thread()
    await club.run(gm, "gm grant", to="party", money="9 gp")
    await club.run(gm, "deck deal", count=3)
    await club.run(gm, "loot setup", trading=True)
    await club.run(gm, "loot grant", to="Brom", item="Heron Bow")
    await club.run(bob, "loot trade", to="Cora", item="Heron Bow")
    await club.run(carol, "duel", player=bob, stake="4")
    await club.press(bob, "Accept")
    await club.run(gm, "gm call", dice="1d20", players="Brom")
    await club.run(gm, "gm ask")
    await club.run(gm, "init start", order="Brom 18, Cora 12, Lurker 3", where=den)
    await club.press(gm, "Begin", den)
    await club.choose(gm, await club.panel(gm, "gm door"), "bob")
    await decide(club, bob, "Remove")

    assert "get back 3 cards. The GM keeps **Brom**" in club.seen_by(carol)
    assert "Cora" in text_of(club.latest("End turn", den))
    assert "Brom" not in club.latest("GM's view", den).embeds[0].description
    campaign, session = await state(club), (await world.snapshot()).session
    assert (campaign.duels, campaign.calls, campaign.loot.offers) == ({}, {}, {})
    assert [fight.acting.seat for fight in campaign.fights.values()] == [2]
    assert (await club.purses(), session.awaited) == ([900, 900], (carol.id,))
    for command, options in (("duel", {"player": bob}), ("loot trade", {"to": "Brom", "item": "x"})):
        assert "no longer at this table" in await club.ask(carol, command, **options)

    await bob.click(await club.panel(bob, "hand"), label="Join again")
    assert "Heron Bow" in await club.ask(bob, "character show")
    await decide(club, bob, "Bar", "Offer their characters")
    await club.press(carol, "Play Brom")
    assert "played by **carol**" in await club.ask(carol, "character show")


async def test_a_vandal_stays_out_through_undo_and_restore_and_a_mistake_can_be_undone(club, world):
    gm, bob = club.gm, club.bob
    await club.run(gm, "deck deal", count=2)
    await club.run(gm, "gm call", dice="1d20")
    hand = (await club.view(bob)).me.hand
    file = await answer_to(await club.slash(gm, "gm export")).attachments[0].read()
    await decide(club, bob, "Remove", "Admit")
    await club.undo(gm, 2)
    assert (await club.view(bob)).me.hand == hand

    await club.run(bob, "deck take", player=club.carol)
    await decide(club, bob, "Bar")
    for _ in range(2):
        await club.slash(gm, "game undo")
        assert "stays out" in club.last()
    assert [len(player.hand) for player in (await state(club)).players.values()] == [0, 0, 2]
    assert (await world.snapshot()).session.awaited == (club.carol.id,)
    await club.restore(gm, ("campaign.json", file))
    assert [(len(p.hand), p.out) for p in (await state(club)).players.values()][1:] == [(0, True), (2, False)]

    file = await answer_to(await club.slash(gm, "gm export")).attachments[0].read()
    elsewhere = world.guild.create_text_channel("elsewhere")
    await club.run(gm, "game new", game="open", where=elsewhere)
    await club.restore(gm, ("campaign.json", file), where=elsewhere)
    assert "barred you" in await club.ask(bob, "draw", where=elsewhere)

    await decide(club, bob, "Lift the bar")
    await bob.click(await club.panel(bob, "hand"), label="Join again")
    await club.run(bob, "draw")
    await club.slash(gm, "game undo")
    assert (await club.view(bob)).me.here
    await tap(club, gm, await club.panel(gm, "game end"), "End the game")
    files = answer_to(await club.slash(gm, "game export")).attachments
    record = await next(each for each in files if each.filename.endswith(".json")).read()
    assert str(bob.id).encode() not in record
    replay(read_record(record), world.host.contents.catalogue)


async def test_a_bar_outlasts_erasure_without_the_id_or_the_name(club, world):
    await decide(club, club.bob, "Bar")
    assert (await exported(club, club.bob))["games"][0]["shut_out"]["standing"] == "barred"
    await erase(club, club.bob)
    await world.stay_down(40 * DAY)
    assert "barred" in await club.ask(club.bob, "character new", name="Brom again")
    assert "nothing" in await club.ask(club.bob, "privacy")
    door_as_kept = repr((await world.snapshot()).session.door)
    assert ("bob" in door_as_kept, str(club.bob.id) in door_as_kept) == (False, False)
    await tap(club, club.gm, await club.panel(club.gm, "gm door"), "Lift those bars")
    await club.run(club.bob, "draw")


async def test_a_moderator_rescues_a_closed_table_and_no_gm_can_be_barred(club, world, monkeypatch):
    monkeypatch.setattr(door, "MOST_ASKING", 1)
    mod, dave = world.member("mod", manage_messages=True), world.member("dave")
    await close(club)
    await ask_to_join(club, dave)
    assert "waiting for an answer already" in said(await ask_to_join(club, mod))
    assert labels(await club.panel(club.gm, "gm door", player=club.gm)) == ["Back"]
    await decide(club, mod, "Bar")
    await decide(club, club.bob, "Bar")
    await erase(club, club.gm)
    assert "barred" in await club.ask(mod, "draw")
    await club.run(mod, "gm co-gm", player=club.bob)
    await club.run(club.bob, "gm grant", to="Brom", money="1")
    await tap(club, mod, await club.panel(mod, "game end"), "End the game")
    assert (await world.snapshot()).session.status == "over"
    assert "has ended" in await club.ask(dave, "game log")
