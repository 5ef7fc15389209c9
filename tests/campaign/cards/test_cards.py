import pytest

from campaign.cards.dealing import AddDeck, Deal, Draw, Peek, RemoveDeck, Shuffle
from campaign.cards.hands import ClearTable, GiveCard, PickUp, Put, Reveal, TakeCard
from campaign.core.content import key_for
from decks.content import Card, Deck
from tests.campaign.evening import ANN, BEN, CY, Evening

OMENS = Deck("Omens", (Card("Crow", 7), Card("Comet", 1, "Everybody looks up.", {"luck": "-2"})))


@pytest.fixture
def table():
    return Evening(OMENS)


def test_drawing_5_with_2_in_the_deck_and_4_discarded_shuffles_in_between(table):
    table.deck = key_for(OMENS)
    table.give(ANN, Deal(table.deck, (CY,), 2), Draw(table.deck, 4), ClearTable())
    held, last_two = list(table.hand(CY)), list(table.pile.cards)
    table.give(BEN, Draw(table.deck, 5, to_hand=True))
    assert table.story().splitlines() == [
        "🃏 Ben draws 2 cards from Omens, unseen.",
        "🔀 Omens has run out, so its discards are shuffled.",
        "🃏 Ben draws 3 cards from Omens, unseen.",
    ]
    assert (table.hand(BEN)[:2], len(table.hand(BEN)), len(table.pile.cards)) == (last_two, 5, 1)
    assert table.hand(CY) == held


def test_a_deck_that_runs_dry_gives_what_it_has_and_then_refuses(table):
    table.give(BEN, Draw(table.deck, 60))
    assert len(table.state.face_up) == 52
    assert "no more cards" in table.story()
    assert "no cards left" in table.refusal(BEN, Draw(table.deck))


def test_a_deal_goes_round_the_table_and_is_all_or_nothing(table):
    top = table.pile.cards[:4]
    table.give(ANN, Deal(table.deck, (BEN, CY), 2))
    assert (table.hand(BEN), table.hand(CY)) == (top[::2], top[1::2])
    assert table.story() == table.story(ANN) == "🃏 2 cards each from 52 cards to Ben and Cy."
    assert "Ace of Clubs" in table.story(BEN)
    assert "only 48 of the 50" in table.refusal(ANN, Deal(table.deck, (BEN, CY), 25))


def test_a_card_is_shown_with_its_text_and_fields(table):
    assert (
        table.give(ANN, Draw(key_for(OMENS))).story().endswith("draws Comet — Everybody looks up. — luck: -2")
    )


def test_only_the_gm_brings_a_deck_out_by_drawing_from_it(table):
    assert "not on the table" in table.refusal(BEN, Draw(key_for(OMENS)))


def test_a_second_deck_of_a_name_is_numbered_and_keeps_its_own_cards(table):
    table.give(ANN, AddDeck(table.deck))
    assert "52 cards (2) is shuffled" in table.story()
    second = list(table.state.decks)[1]
    table.give(BEN, Draw(second), Draw(table.deck), ClearTable(), Draw(second, 2, to_hand=True))
    assert [len(pile.discards) for pile in table.state.decks.values()] == [1, 1]
    table.give(ANN, RemoveDeck(second))
    assert (table.hand(BEN), sum(map(len, table.state.places))) == ([], 52)


def test_cards_go_back_on_the_top_or_the_bottom_unseen(table):
    first, second = table.give(BEN, Draw(table.deck, 2, to_hand=True)).hand(BEN)
    table.give(BEN, Put(first, "bottom"), Put(second, "top"))
    assert (table.pile.cards[0], table.pile.cards[-1]) == (second, first)
    assert "Clubs" not in table.story()


def test_face_down_cards_are_revealed_together_by_the_gm(table):
    table.give(ANN, Deal(table.deck, (BEN, CY), 1))
    for seat in (BEN, CY):
        assert "Clubs" not in table.give(seat, Put(table.hand(seat)[0], "face down")).story(ANN)
    assert table.give(ANN, Reveal()).story() == "✨ Ben reveals Ace of Clubs.\n✨ Cy reveals King of Clubs."


def test_a_player_reveals_only_their_own(table):
    table.give(ANN, Deal(table.deck, (BEN, CY), 1)).give(CY, Put(table.hand(CY)[0], "face down"))
    assert "You have played no card" in table.refusal(BEN, Reveal())


def test_a_card_given_or_taken_is_known_to_those_two_alone(table):
    [card] = table.give(BEN, Draw(table.deck, to_hand=True)).hand(BEN)
    for seat, order in ((BEN, GiveCard(card, CY)), (BEN, TakeCard(CY))):
        table.give(seat, order)
        assert ["Ace" in table.story(viewer) for viewer in (None, ANN, BEN, CY)] == [False, False, True, True]
    assert (table.hand(BEN), table.hand(CY)) == ([card], [])
    assert table.refusal(BEN, TakeCard(CY)) == "Cy holds no cards."


def test_guessing_at_a_card_does_not_tell_where_it_is(table):
    [card] = table.give(BEN, Draw(table.deck, to_hand=True)).hand(BEN)
    guesses = (card, table.pile.cards[0], "no.such")
    assert len({table.refusal(CY, kind) for g in guesses for kind in (PickUp(g), Put(g, "discards"))}) == 1


def test_a_peek_is_announced_and_is_forgotten_when_the_deck_changes(table):
    table.give(BEN, Peek(table.deck, 2))
    assert table.story(ANN) == "👁️ Ben looks at the top 2 cards of 52 cards."
    assert table.state.players[BEN].glimpse == table.pile.cards[:2]
    assert table.give(CY, Draw(table.deck)).state.players[BEN].glimpse == []


@pytest.mark.parametrize(("gather", "size"), [("discards", 46), ("table", 48), ("hands", 52)])
def test_a_shuffle_gathers_as_far_as_it_is_told(table, gather, size):
    table.give(BEN, Draw(table.deck), ClearTable(), Draw(table.deck, 2), Draw(table.deck, 4, to_hand=True))
    assert len(table.give(ANN, Shuffle(table.deck, gather)).pile.cards) == size
