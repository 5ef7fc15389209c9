"""Progress clocks and the oracle."""

import json
from io import BytesIO
from types import SimpleNamespace

import pytest
from PIL import Image

from art.clocks import Dial, clocks_picture
from campaign.core.orders import OrderContext
from campaign.core.state import Campaign
from campaign.oracle.commands import chance_of, odds_offered
from campaign.oracle.orders import AskOracle
from engine.contract import Play
from engine.errors import Refusal
from engine.hosting.timing.hours import DAY
from engine.prose import plain
from tests.support.world import answer_to, labels, said, text_of, whispered


async def filled(club):
    return [clock.filled for clock in (await club.view(club.gm)).clocks.values()]


async def test_a_gm_keeps_a_clock_with_buttons_alone(club, world):
    gm = club.gm
    form = await gm.click(await club.panel(gm, "clock"), label="New clock")
    assert "from 2 to 12" in said(await gm.submit_modal(form, {"text": "Alarm", "segments": "x"}))
    form = await gm.click(await club.panel(gm, "clock"), label="New clock")
    await gm.submit_modal(form, {"text": "**Alarm** @everyone", "segments": "2"})
    first = club.latest("Tick")
    assert first.attachments[0].description == "Clock **Alarm** @everyone: 0 of 2 filled."
    assert "Only the GM" in whispered(await club.press(club.bob, "Tick"))
    await club.press(gm, "Tick")
    assert "moved on to ●○ 1/2" in whispered(await gm.click(first, label="Tick"))
    await world.skip(9 * DAY)
    await world.restart()
    await club.press(gm, "Tick")
    assert ("is full!" in club.last(), labels(world.table())) == (True, ["Untick", "All clocks"])
    await club.press(gm, "Untick")

    card = await club.panel(gm, "clock", name="alarm")
    card = answer_to(await gm.submit_modal(await gm.click(card, label="Rename"), {"text": "Siege"})).message
    assert "Clock Siege: 1 of 2 filled." in await club.ask(club.bob, "clock")
    assert "already" in await club.ask(gm, "clock", name="siege", segments=4)
    assert "Did you mean **Siege**? To make" in await club.ask(gm, "clock", name="Seige")
    await gm.click(card, label="Remove")
    assert await filled(club) == []
    await club.slash(gm, "game undo")
    assert (await filled(club), world.pings()) == ([1], [])


async def test_a_secret_clock_shows_nowhere_until_it_is_revealed(club, world):
    gm, bob = club.gm, club.bob
    posts = len(world.channel.history(viewer=bob))
    assert "Secret clock Treason: 1 of 8" in await club.ask(
        gm, "clock", name="Treason", segments=8, secret=True, tick=1
    )
    card = await club.panel(gm, "clock", name="Treason", tick=2)
    card = answer_to(await gm.click(card, label="Tick")).message
    assert (await filled(club), len(world.channel.history(viewer=bob))) == ([4], posts)
    await club.slash(gm, "game undo")

    [number] = (await club.view(gm)).clocks
    session = (await world.snapshot()).session.id
    for action in ("show", "reveal", "remove", "rename", "renamed", "tick", "untick"):
        ids = [f"tk:clock_{action}:{session}:{n}" + ":3" * ("tick" in action) for n in (number, number + 1)]
        real, unknown = await world.clicks(world.table(), [(bob, each) for each in ids])
        assert said(real) == said(unknown)
    for command, options in (("clock", {"name": "Treas"}), ("clock", {"name": "Treasn", "tick": 1})):
        await club.ask(bob, command, **options)
    for command in ("clock", "game log", "game status", "hand", "game undo", "journal recap"):
        await club.ask(bob, command)
    assert "3/8" in await club.ask(gm, "journal search", words="Treason")
    assert "3/8" not in await club.ask(bob, "journal search", words="Treaso")
    assert await bob.autocomplete(world.channel, "clock", "name", "") == []
    assert "Treason" not in club.seen_by(bob)

    file = await answer_to(await club.slash(gm, "gm export")).attachments[0].read()
    hall = world.guild.create_text_channel("hall")
    await club.run(gm, "game new", game="open", where=hall)
    edited = json.loads(file)
    edited["campaign"]["clocks"][str(number)]["filled"] = 9
    refused = await club.restore(gm, ("c.json", json.dumps(edited).encode()), where=hall)
    assert "a clock is out of range" in refused
    await club.restore(gm, ("c.json", file), where=hall)
    assert "Treason" not in await club.ask(bob, "clock", where=hall)
    await gm.click(await club.panel(gm, "clock", name="Treason", where=hall), label="Reveal")
    assert "Clock Treason: 3 of 8 filled." in text_of(club.latest("Tick", hall))


def test_a_dial_is_filled_in_proportion():
    def orange(filled):
        image = Image.open(BytesIO(clocks_picture([Dial("x", 12, filled, False)])))
        return {colour: pixels for pixels, colour in image.getcolors(10**6)}.get((0xD9, 0x73, 0x1A), 0)

    assert (orange(0), orange(9) / orange(3)) == (0, pytest.approx(3, rel=0.03))


async def test_any_player_asks_the_oracle(club):
    told = await club.run(club.bob, "oracle", question="Is it *locked*?", odds="Very likely", twist="always")
    assert r"Is it \*locked\*?" in told
    assert ("against 85%" in told, "It has to do with" in told) == (True, True)
    assert "Ask the GM" in await club.ask(club.bob, "game undo")
    assert "cannot read" in await club.ask(club.bob, "oracle", question="Well?", odds="0.3")
    offered = await club.bob.autocomplete(club.channel, "oracle", "odds", "5")
    assert [each["value"] for each in offered] == ["5"]


def test_odds_are_read_exactly_or_refused():
    assert [chance_of(label) for label, _ in odds_offered()] == [5, 15, 30, 50, 70, 85, 95]
    assert [*map(chance_of, ("not likely", "50/50", "65 %", "7", "Fifty fifty"))] == [30, 50, 65, 7, 50]
    for typed in ("0", "100%", "1 in 6", "like", "-5", "12.5%"):
        with pytest.raises(Refusal, match="from 1% to 99%"):
            chance_of(typed)


@pytest.mark.parametrize("chance", [1, 30, 50, 95])
def test_of_a_hundred_rolls_the_oracle_says_yes_to_its_chance_and_twists_ten(chance):
    told = []
    for roll in range(1, 101):
        play = Play(SimpleNamespace(die=lambda sides, roll=roll: roll, pick=lambda rows: rows[0]))
        AskOracle("Well?", chance, "sometimes", ()).carry_out(OrderContext(None, Campaign(), 0, play))
        told.append(plain(" ".join(event.tell(None) for event in play.events), ["bob"]))
    words = ("· Yes", "Yes, and", "Yes, but", "No, but", "No, and", "twist")
    counts = [sum(word in line for line in told) for word in words]
    assert counts == [chance, *[chance // 5] * 2, *[(100 - chance) // 5] * 2, 10]
    assert ("Yes" in told[chance - 1], "No, " in told[chance]) == (True, True)
