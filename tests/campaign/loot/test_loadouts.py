"""The table of profiles, rules 5 to 8, trading and shops."""

import pytest

from campaign.cards.dealing import Draw, RemoveDeck
from campaign.cards.hands import GiveCard, PickUp, Put, Reveal, TakeCard
from campaign.characters.sheets import NewCharacter
from campaign.core.content import key_for
from campaign.core.values import Money
from campaign.inventory.granting import Grant
from campaign.loot.loadouts import EndGame, Equip, UseItem
from campaign.loot.state import Offer, Profile
from campaign.loot.terms import SetClass, SetProfile
from campaign.loot.trades import AcceptTrade, DeclineTrade, OfferTrade
from campaign.shops.keeping import CloseShop, OpenShop, StockMagic, StockShop
from campaign.shops.purchases import Buy, Sell
from campaign.shops.state import Ware
from decks.content import Card, Deck
from decks.loot import ItemSet, Limit, MagicItem
from engine.prose import strong
from tests.campaign.evening import ANN, BEN, CY
from tests.campaign.looting import BROM, CORA, Campaign

FIGHTER, WIZARD = ("Half-Orc", "Fighter"), ("Sun Elf", "Wizard")
PLENTY = ItemSet(
    "Plenty",
    tuple(
        MagicItem(kind, "Common", kind, ("Arcane",), count=7)
        for kind in ("Weapon", "Armor", "Shield", "Ring")
    ),
)
BASICS = Deck("Basics", (Card("Glory", 3),))


def profile(table, **options):
    own = Profile(strong("Gnome"), strong("Scout"), **options)
    return table.give(ANN, SetProfile(own), SetClass(BROM, own.race, own.calling))


def in_game(*names):
    """Brom has drawn his whole pack."""
    table = Campaign()
    items = table.grant(*names)
    table.give(BEN, Equip(BROM, tuple(items)), Draw("p1", len(items), to_hand=True))
    return table, *items


@pytest.mark.parametrize(
    ("who", "kind", "most"),
    [
        (FIGHTER, "Weapon", 4), (FIGHTER, "Armor", 1), (FIGHTER, "Shield", 1), (FIGHTER, "Ring", 3),
        (WIZARD, "Weapon", 2), (WIZARD, "Armor", 1), (WIZARD, "Shield", 0), (WIZARD, "Ring", 6),
    ],
)  # fmt: skip
def test_rule_5_each_race_and_class_brings_so_many_of_a_type(who, kind, most):
    table = Campaign(items=PLENTY, brom=who)
    items = tuple(table.grant(*[kind] * (most + 1)))
    assert table.refusal(BEN, Equip(BROM, items)).startswith(f"{kind} cannot come. {' '.join(who)} ")
    assert len(table.give(BEN, Equip(BROM, items[1:])).state.decks["p1"].cards) == most


def test_rule_5_nobody_has_to_bring_an_item():
    table = Campaign(brom=FIGHTER)
    [item] = table.grant("Kettle Knife")
    assert "did not bring" in table.give(BEN, Equip(BROM)).refusal(BEN, UseItem(BROM, item))


@pytest.mark.parametrize(
    ("who", "left_behind"),
    [
        (FIGHTER, ["Chalk-Hemmed Robe", "Obliging Rope"]),
        (WIZARD, ["Goatherd's Coat", "Alehouse Lid", "Homesick Dart"]),
    ],
)
def test_the_two_example_characters_pick_from_the_same_loot(who, left_behind):
    table = Campaign(brom=who)
    items = table.grant(
        "Goatherd's Coat", "Chalk-Hemmed Robe", "Alehouse Lid", "Kettle Knife", "Ferryman's Boathook",
        "Homesick Dart", "Honest Penny", "Nettle Tonic", "Moth Lantern", "Obliging Rope",
    )  # fmt: skip
    chosen = table.ledger.suggested(table.sheet())
    assert [table.content.item(item).name for item in items if item not in chosen] == left_behind
    table.give(BEN, Equip(BROM, tuple(chosen)))


def test_rule_6_a_restriction_must_be_on_the_card():
    table = Campaign(brom=WIZARD)
    [coat] = table.grant("Goatherd's Coat")
    for order in (Equip(BROM, (coat,)), UseItem(BROM, coat)):
        assert table.refusal(BEN, order).endswith("Sun Elf Wizard can use only Arcane armor.")


@pytest.mark.parametrize(
    ("needs", "usable"),
    [
        ((("Light",),), ["Kettle Knife", "Homesick Dart"]),
        ((("Light",), ("ranged",)), ["Homesick Dart"]),
        ((("Lightning", "Martial"),), ["Stormglass Sling", "Ferryman's Boathook"]),
    ],
)
def test_restrictions_match_whole_tags(needs, usable):
    table = profile(Campaign(), limits={"weapons": Limit(9, needs)})
    table.grant("Kettle Knife", "Homesick Dart", "Stormglass Sling", "Ferryman's Boathook")
    assert [table.content.item(item).name for item in table.ledger.suggested(table.sheet())] == usable


def test_whatever_is_not_a_weapon_armor_or_a_shield_is_miscellaneous():
    kinds = ("Weapon", "armour", "Shields", "Wand", "Shielding Charm")
    expected = ["weapons", "armor", "shields", "miscellaneous", "miscellaneous"]
    assert [MagicItem("It", "Common", kind).category for kind in kinds] == expected


def test_rule_7_items_join_the_pack_and_replace_nothing_or_are_laid_out():
    table = profile(Campaign(BASICS), pack=key_for(BASICS))
    knife, lantern = table.grant("Kettle Knife", "Moth Lantern")
    assert "In play from the start: Moth Lantern." in table.give(BEN, Equip(BROM, (knife, lantern))).story()
    table.give(BEN, Draw("p1", 9, to_hand=True))
    assert sorted(table.content.card(card).name for card in table.hand(BEN)) == ["Glory"] * 3 + [
        "Kettle Knife"
    ]
    assert "uses Moth Lantern" in table.give(BEN, UseItem(BROM, lantern)).story()


def test_a_pack_is_its_owners_and_a_loadout_holds_for_the_whole_game():
    table, _ = in_game("Kettle Knife")
    assert "played by Ben" in table.refusal(CY, Draw("p1"))
    for order in (RemoveDeck("p1"), Equip(BROM), SetClass(BROM, strong("Elf"))):
        assert "/loot end" in table.refusal(ANN, order)


def test_rule_8_a_depleted_item_is_out_until_the_game_ends():
    table, penny, knife = in_game("Honest Penny", "Kettle Knife")
    table.give(BEN, UseItem(BROM, penny), Put(f"p1.{knife}", "discards"), Draw("p1", 2, to_hand=True))
    assert table.hand(BEN) == [f"p1.{knife}"]
    assert "depleted" in table.refusal(BEN, UseItem(BROM, penny))
    table.give(BEN, GiveCard(f"p1.{knife}", CY))
    assert "Ready again: Honest Penny." in table.give(BEN, EndGame((BROM,))).story()
    assert (table.hand(CY), table.sheet().kept) == ([], [penny, knife])
    table.give(BEN, Equip(BROM, (penny,)))


def test_rule_8_a_consumed_item_is_lost_for_good_and_goes_back_to_its_deck():
    table, tonic = in_game("Nettle Tonic")
    table.give(BEN, UseItem(BROM, tonic), EndGame((BROM,)))
    assert (table.sheet().owned, tonic in table.deck_of("Common")) == ([], True)


def test_playing_an_items_card_uses_it_and_discarding_does_not():
    table, penny, tonic, ring = in_game("Honest Penny", "Nettle Tonic", "Ring of Small Change")
    table.give(BEN, Put(f"p1.{penny}", "table"), Put(f"p1.{tonic}", "face down"), Reveal())
    table.give(BEN, Put(f"p1.{ring}", "discards"))
    assert (table.sheet().kept, table.sheet().depleted, table.state.face_up) == ([penny, ring], [penny], [])
    assert "neither in your hand nor on the table" in table.refusal(BEN, UseItem(BROM, ring))


def test_at_a_real_table_nothing_need_be_drawn_and_an_award_ends_the_game():
    table = Campaign()
    [penny] = table.grant("Honest Penny")
    table.give(BEN, Equip(BROM, (penny,)), UseItem(BROM, penny)).award("Mine")
    assert (table.sheet().game, table.sheet().depleted) == (None, [])


def test_trading_is_off_by_default():
    table = Campaign()
    assert "Trading is off" in table.refusal(BEN, OfferTrade(7, Offer(BROM, CORA, *table.grant("Common"))))


def test_a_trade_needs_both_players_consent_and_comes_between_games():
    table = Campaign(trading=True)
    [his], [hers] = table.grant("Common"), table.grant("Uncommon", to=CORA)
    offer = OfferTrade(7, Offer(BROM, CORA, his, hers))
    assert "Only Ben" in table.refusal(ANN, offer)
    table.give(BEN, offer)
    for seat in (ANN, BEN):
        assert "for Cy to accept" in table.refusal(seat, AcceptTrade(7))
    assert "Brom is in a game" in table.give(BEN, Equip(BROM)).refusal(CY, AcceptTrade(7))
    table.give(BEN, EndGame((BROM,))).give(CY, AcceptTrade(7))
    assert (table.sheet(BROM).kept, table.sheet(CORA).kept) == ([hers], [his])
    assert "no longer open" in table.refusal(CY, AcceptTrade(7))


def test_a_trade_is_never_between_one_players_characters_or_past_a_limit():
    table = Campaign(trading=True).give(BEN, NewCharacter(strong("Bree")))
    [item], _ = table.grant("Uncommon"), table.grant("Uncommon", "Uncommon", to=CORA)
    assert "One player's characters" in table.refusal(BEN, OfferTrade(7, Offer(BROM, 3, item)))
    table.give(BEN, OfferTrade(7, Offer(BROM, CORA, item)))
    assert "Cora has no free slot" in table.refusal(CY, AcceptTrade(7))
    assert table.give(CY, DeclineTrade(7)).state.loot.offers == {}


def test_a_shop_holds_items_from_the_decks_sells_them_and_buys_them_back():
    table, shop = Campaign(items=PLENTY), 3
    table.give(ANN, Grant((BROM,), Money(500)), OpenShop(strong("Curios")), StockMagic(shop, "Ring", 100, 5))
    table.give(BEN, Buy(BROM, shop, 0, 100, 0, 2), Sell(BROM, shop, 0, 50, 1))
    assert (len(table.sheet().kept), table.sheet().items, table.sheet().purse) == (1, {}, 350)
    assert "/loot stock" in table.refusal(ANN, StockShop(shop, Ware(strong("Ring"), 100, 5)))
    assert len(table.give(ANN, StockShop(shop, Ware(strong("Ring"), 100, 3))).deck_of("Common")) == 24
    assert len(table.give(ANN, CloseShop(shop, for_good=True)).deck_of("Common")) == 27


def test_a_new_price_for_a_sold_out_magic_item_makes_no_more_of_it():
    table = Campaign().give(ANN, OpenShop(strong("Curios")), StockMagic(3, "Heron Bow", 0))
    table.give(BEN, Buy(BROM, 3, 0, 0, 0)).give(ANN, StockShop(3, Ware(strong("Heron Bow"), 0)))
    assert "sold out" in table.refusal(BEN, Buy(BROM, 3, 0, 0, 1))


def test_another_player_cannot_take_an_items_card_to_use_it_up():
    potion = MagicItem("Potion", "Common", "Potion", use="Consume")
    table = Campaign(items=ItemSet("One", (potion,)))
    [item] = table.grant("Potion")
    card = f"p1.{item}"
    table.give(BEN, Equip(BROM, (item,)), Draw("p1", 1, to_hand=True))
    assert "cannot be taken" in table.refusal(CY, TakeCard(BEN))
    table.give(BEN, Put(card, "discards"))
    assert "another player's Equipment Pack" in table.refusal(CY, PickUp(card))
    assert table.give(BEN, PickUp(card)).state.players[BEN].hand == [card]
