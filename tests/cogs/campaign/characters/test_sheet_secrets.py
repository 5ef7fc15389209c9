"""A sheet's secret text reaches the GMs and whoever imported it, and nobody else."""

import json

import pytest
from msgspec.structs import replace

from engine import codec
from engine.prose import plain
from tests.cogs.campaign.evenings import Evening
from tests.cogs.campaign.journal.steps import boxes, found
from tests.cogs.campaign.people.test_erasure import erase
from tests.cogs.campaign.saving.test_campaign import exported
from tests.cogs.campaign.saving.test_lasting import healthy, two_days_later
from tests.cogs.player.test_privacy import everything
from tests.support.world import answer_to, labels, text_of

BROM = "Name: Brom\nHP: 44\nAxe: +6 to hit, 1d8+3 slashing\nPast: a sailor\n"
PARTY = f"{BROM}GM notes: a changeling\nName: Cora\nHP: 27\n"
GMS, BOBS = "🔒 GM notes: a changeling", "🔒 Secret: owes the Zhents"


@pytest.fixture
async def evening(world):
    return await Evening(world).begin("dnd5e")


async def take_up_brom(evening, party=PARTY):
    await evening.bring(evening.gm, party)
    await evening.press(evening.bob, "Play Brom")
    await evening.admit(evening.bob)


async def locked(evening, member):
    shown = await evening.ask(member, "character show", name="Brom")
    assert "a sailor" in shown
    lines = [line for line in shown.splitlines() if "🔒" in line]
    assert ("changeling" in shown) == (GMS in lines)
    return lines


async def readers(evening):
    return [await locked(evening, each) for each in (evening.gm, evening.bob, evening.carol)]


async def preview(evening, member, text):
    return text_of(await evening.panel(member, "character import", file=("sheet.txt", text.encode())))


async def test_a_player_who_takes_up_a_character_does_not_get_its_secret(evening, world):
    assert f"Kept from the other players:\n{GMS}" in await preview(evening, evening.gm, PARTY)
    await take_up_brom(evening)
    await evening.run(evening.gm, "init add", name="Wolf")
    await evening.run(evening.bob, "init join")
    assert await readers(evening) == [[GMS], [], []]
    names = (await world.snapshot()).session.names
    for member in (evening.gm, evening.bob, evening.carol, None):
        known = plain(codec.encode(await evening.view(member)).decode(), names)
        assert ("changeling" in known) == (member is evening.gm)
    await evening.tap(evening.bob, await evening.panel(evening.bob, "hand"), "Sheet")
    assert "changeling" not in evening.seen_by(evening.bob)


@pytest.mark.parametrize("wrapped", [False, True])
async def test_a_foundry_biography(evening, wrapped):
    biography = (
        '<p>Past: a sailor</p><section id="secret-a" class="secret"><p>Secret: owes the Zhents</p></section>'
    )
    system = {"abilities": {"str": {"value": 16}}, "details": {"biography": {"value": biography}}}
    actor = {"name": "Brom", "system": system}
    await evening.bring(evening.bob, json.dumps({"actor": actor} if wrapped else actor), "brom.json")
    assert await readers(evening) == [[BOBS], [BOBS], []]
    assert "Zhents" not in evening.seen_by(evening.carol)


async def test_an_import_replaces_only_the_importers_own_secret(evening):
    await take_up_brom(evening)
    assert "secret" not in await preview(evening, evening.bob, BROM)
    await evening.bring(evening.bob, f"{BROM}Secret: owes the Zhents")
    assert await readers(evening) == [[GMS, BOBS], [BOBS], []]
    await evening.bring(evening.gm, BROM)
    assert await readers(evening) == [[GMS, BOBS], [BOBS], []]
    assert "you put on it before is replaced" in await preview(evening, evening.gm, f"{BROM}Secret: a spy")
    await write_notes(evening, "")
    assert await readers(evening) == [[BOBS], [BOBS], []]
    await evening.slash(evening.gm, "game undo")
    assert await readers(evening) == [[GMS, BOBS], [BOBS], []]


async def test_secrets_last_and_follow_their_readers_to_another_table(evening, world):
    await take_up_brom(evening)
    await evening.bring(evening.bob, f"{BROM}Secret: owes the Zhents")
    await two_days_later(world)
    assert await readers(evening) == [[GMS, BOBS], [BOBS], []]
    file = await exported(evening)
    evening.channel = world.guild.create_text_channel("new")
    await evening.begin("dnd5e")
    await evening.run(evening.carol, "character new", name="In bob's old seat")
    await evening.restore(evening.gm, ("campaign.json", file))
    await two_days_later(world)
    assert await readers(evening) == [[GMS, BOBS], [BOBS], []]
    assert await healthy(world)


async def test_a_players_secret_is_erased_with_them_and_a_gms_stays_with_the_gms(evening, world):
    await take_up_brom(evening)
    await evening.run(evening.gm, "gm co-gm", player=evening.carol)
    await evening.bring(evening.bob, f"{BROM}Secret: owes the Zhents")
    await erase(world, evening.gm)
    [own] = answer_to(
        await evening.bob.click(await evening.panel(evening.bob, "privacy"), label="Export")
    ).attachments
    assert b"changeling" not in await own.read()
    await erase(world, evening.bob)
    await two_days_later(world)
    assert "zhents" not in (await everything(world)).casefold()
    assert "changeling" in await evening.ask(evening.carol, "character show", name="Brom")
    assert await healthy(world)


async def test_a_file_cannot_put_a_secret_on_the_public_sheet(evening):
    await take_up_brom(evening)
    file = json.loads(await exported(evening))
    file["campaign"]["characters"]["1"]["sheet"]["secret"] = "a changeling"
    refusal = await evening.restore(evening.gm, ("campaign.json", json.dumps(file).encode()))
    assert "where anybody could read it" in refusal


async def as_an_earlier_release_stored_it(evening):
    """With the GM's notes among the text, and joined to an action's."""
    hex_ = "Actions\nHex. It glows. Later: it is cursed.\n"
    await take_up_brom(evening, f"{BROM}Rumour: a changeling\n{hex_}Name: Cora\nHP: 27")
    await relabel_as_notes(evening)


async def relabel_as_notes(evening):
    def relabel(draft):
        draft.session.quotes = tuple(
            replace(each, text=each.text.replace("Rumour:", "GM notes:").replace("Later:", "GM note:"))
            for each in draft.session.quotes
        )

    await evening.world.amend((await evening.world.snapshot()).session.id, relabel)


async def test_notes_that_an_earlier_release_stored_are_for_the_gms(evening, world):
    await as_an_earlier_release_stored_it(evening)
    await two_days_later(world)
    assert await readers(evening) == [[GMS, "🔒 Hex: GM note: it is cursed."], [], []]
    await evening.run(evening.gm, "init add", name="Wolf")
    await evening.run(evening.bob, "init join")
    aiming = text_of(
        await evening.tap(evening.bob, await evening.panel(evening.bob, "hand"), "Attacks", "Hex")
    )
    assert "It glows." in aiming
    assert "cursed" not in aiming


@pytest.mark.parametrize("typed", ["Rumour: a changeling", "Actions\nHex. It glows. Later: a changeling."])
async def test_whoever_typed_them_under_an_earlier_release_still_reads_them(evening, world, typed):
    await evening.bring(evening.bob, BROM + typed)
    await relabel_as_notes(evening)
    await two_days_later(world)
    for member, reads in ((evening.gm, True), (evening.bob, True), (evening.carol, False)):
        assert ("changeling" in await evening.ask(member, "character show", name="Brom")) == reads


async def test_a_players_old_secret_stays_theirs_through_the_gms_imports(evening, world):
    await evening.bring(evening.bob, f"{BROM}Rumour: a changeling")
    await relabel_as_notes(evening)
    for text in (BROM, f"{BROM}GM notes: cursed"):
        await evening.bring(evening.gm, text)
        assert "changeling" in await evening.ask(evening.bob, "character show", name="Brom")
    await erase(evening, evening.bob)
    await two_days_later(world)
    shown = await evening.ask(evening.gm, "character show", name="(erased)")
    assert ("cursed" in shown, "changeling" in shown) == (True, False)
    assert await healthy(world)


async def test_they_outlast_the_players_next_import(evening, world):
    await as_an_earlier_release_stored_it(evening)
    assert "you put on it before is removed" in await preview(evening, evening.gm, BROM)
    await evening.bring(evening.bob, BROM)
    await two_days_later(world)
    assert await readers(evening) == [[GMS], [], []]
    assert await healthy(world)


async def write_notes(evening, text):
    sheet = await evening.panel(evening.gm, "character show", name="Brom")
    opened = await evening.gm.click(sheet, label="GM notes")
    await evening.gm.submit_modal(opened, {"text": text})
    return boxes(opened)["text"]


async def test_a_gm_writes_notes_on_a_players_sheet_and_changes_nothing_else(evening, world):
    await evening.bring(evening.bob, f"{BROM}Secret: owes the Zhents")
    before, mark = (await evening.sheet("Brom")).sheet, world.newest_id(evening.channel)
    assert not await write_notes(evening, "GM notes: a changeling")
    assert not world.public_after(evening.channel, mark)
    await two_days_later(world)
    assert await readers(evening) == [[GMS, BOBS], [BOBS], []]
    assert (await evening.sheet("Brom")).sheet == before
    assert "GM notes" not in labels(await evening.panel(evening.bob, "character show"))
    assert await write_notes(evening, "") == "GM notes: a changeling"
    assert await readers(evening) == [[BOBS], [BOBS], []]
    await evening.undo(evening.gm)
    await evening.restore(evening.gm, ("campaign.json", await exported(evening)))
    assert await readers(evening) == [[GMS, BOBS], [BOBS], []]


async def test_the_gms_notes_on_a_retired_character_stay_in_her_journal(evening):
    await take_up_brom(evening)
    await evening.run(evening.bob, "character retire", name="Brom")
    assert "Notes on Brom: GM notes: a changeling" in await found(evening, evening.gm, "notes")
    assert "changeling" not in await found(evening, evening.bob, "notes") + evening.seen_by(evening.bob)


async def test_the_preview_names_what_a_new_sheet_would_take_away(evening):
    await evening.bring(evening.bob, f"{BROM}AC: 18\nStealth +5")
    assert "lacks AC, Stealth, Axe and the text, which would go" in await preview(
        evening, evening.gm, "Name: Brom\nHP: 50"
    )
    assert "lacks" not in await preview(evening, evening.gm, f"{BROM}AC: 19\nStealth +6")


@pytest.mark.parametrize("gm_first", [True, False])
async def test_a_character_that_the_gm_made_outlasts_her_and_its_player(evening, world, gm_first):
    await take_up_brom(evening)
    await evening.run(evening.gm, "gm co-gm", player=evening.carol)
    await evening.bring(evening.bob, f"{BROM}Dream: a quetzal farm")
    for member in (evening.gm, evening.bob)[:: 1 if gm_first else -1]:
        await erase(world, member)
    shown = await evening.ask(evening.carol, "character show", name="Brom")
    assert "Axe" in shown
    assert "a sailor" in shown
    assert "quetzal" not in await everything(world)


async def test_a_secret_is_whose_its_writer_was_at_the_time(evening, world):
    gm, bob = evening.gm, evening.bob
    await evening.bring(bob, f"{BROM}Secret: owes the Zhents")
    await evening.slash(bob, "journal note", title="Ask", to="GMs", text="A quetzal, please")
    await evening.run(gm, "gm co-gm", player=bob)
    await evening.bring(bob, "Name: Abbot\nHP: 9\nGM notes: a lich")
    await evening.run(gm, "gm co-gm", player=bob, remove=True)
    await evening.bring(bob, "Name: Abbot\nHP: 1")
    await erase(world, bob)
    stored = (await everything(world)).casefold()
    assert [word in stored for word in ("zhents", "quetzal", "a lich")] == [False, False, True]


async def test_a_newcomer_does_not_use_up_a_lent_characters_things(evening):
    await evening.bring(evening.gm, f"{BROM}Items: Potion of Healing\nName: Cora\nHP: 27")
    await evening.press(evening.bob, "Play Brom")
    assert "no GM has admitted you" in await evening.ask(evening.bob, "attack", action="Potion of Healing")
    await evening.admit(evening.bob)
    assert "heals" in await evening.run(evening.bob, "attack", action="Potion of Healing")


async def test_a_retired_characters_notes_outlast_the_gm_who_imported_them(evening, world):
    await take_up_brom(evening)
    await evening.run(evening.gm, "gm co-gm", player=evening.carol)
    await evening.run(evening.bob, "character retire", name="Brom")
    await erase(world, evening.gm)
    assert "a changeling" in await found(evening, evening.carol, "notes")


async def test_two_sheets_of_one_name_are_refused(evening):
    assert "one would replace the other" in await preview(evening, evening.gm, f"{PARTY}Name: brom\nHP: 3")


async def test_notes_too_long_for_a_form_are_added_to(evening):
    await evening.bring(
        evening.gm, f"{BROM}GM notes:\n" + "".join(f"  He lies, {n} times.\n" for n in range(200))
    )
    assert not await write_notes(evening, "A quetzal")
    [brom] = (await evening.view(evening.gm)).characters.values()
    notes = plain(brom.gm_notes[0], (await evening.world.snapshot()).session.names)
    assert notes.endswith("He lies, 199 times.\nA quetzal")


async def test_a_part_of_a_characters_name_addresses_its_player(evening):
    await evening.bring(evening.bob, "Name: Kira Eventide\nHP: 9")
    await evening.slash(evening.gm, "journal note", title="Letter", to="Kira", text="Flee")
    assert "Flee" in await evening.ask(evening.bob, "journal note", title="Letter")


async def test_a_former_gm_finds_no_other_gms_notes_in_the_log_or_the_journal(evening):
    gm, carol = evening.gm, evening.carol
    await take_up_brom(evening)
    await evening.run(gm, "gm co-gm", player=carol)
    await write_notes(evening, "A changeling still")
    await evening.run(evening.bob, "character retire", name="Brom")
    assert "changeling" in await found(evening, carol, "notes")
    await evening.run(gm, "gm co-gm", player=carol, remove=True)
    assert "changeling" not in await found(evening, carol, "notes") + await evening.ask(carol, "game log")


async def test_a_gm_offers_one_sheet_and_her_npcs_outlast_her(evening, world):
    preview = await evening.panel(evening.gm, "character import", file=("brom.txt", BROM.encode()))
    await evening.tap(evening.gm, preview, "Save for a player")
    assert "no player called" in await evening.ask(
        evening.gm, "journal note", title="Hi", to="Brom", text="x"
    )
    await evening.press(evening.bob, "Play Brom")
    await evening.bring(evening.gm, "Name: Abbot\nHP: 9\nPast: a monk")
    await evening.run(evening.carol, "character new", name="Quetzal")
    await evening.bring(evening.gm, "Name: Quetzal\nHP: 9")
    for member in (evening.gm, evening.carol):
        await erase(world, member)
    assert "a monk" in await evening.ask(evening.bob, "character show", name="Abbot")
    assert "quetzal" not in (await everything(world)).casefold()
