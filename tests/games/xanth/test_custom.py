import msgspec
import pytest
from msgspec.structs import replace

from art.xanth import paint
from decks import built_in
from decks.content import Deck as Cards
from engine import codec
from engine.errors import Refusal
from games.xanth.deck import Deck
from games.xanth.rules import XanthQuest
from services.simulating.card_stats import CardTally
from services.simulating.simulation import series
from tests.formats.files import SAMPLES, reading

STANDARD = XanthQuest.standard_content()


def content(rows):
    return XanthQuest.content_from(
        reading("deck", f"Name,Count,Type,Power,Effect\n{rows}", "mine.csv").content
    )


def test_the_original_list_of_cards_is_the_standard_deck():
    read = XanthQuest.content_from(reading("deck", (SAMPLES / "xanth-cards.csv").read_bytes()).content)
    assert set(read.cards) == {replace(card, text="") for card in STANDARD.cards}


def test_our_yaml_and_the_library_deck_are_the_standard_deck():
    ours = reading("deck", (SAMPLES.parents[2] / "decks/xanth.yaml").read_bytes(), "xanth.yaml").content
    [shipped] = (deck for deck in built_in.of_kind(Cards) if deck.name == "Xanth")
    for deck in (ours, shipped):
        assert XanthQuest.content_from(deck) == replace(STANDARD, title=deck.name)


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        ("Elf,1,friend,1,", 'Elf has the type "friend". Its type column must say companion, aid,'),
        ("Elf,1,,1,", "Elf has no type"),
        ("Elf,1,Companion,,", "Elf needs a power"),
        ("Elf,1,aid,100,", 'Elf has the power "100"'),
        ("Elf,1,aid,1,Draw two", "only a Location or Event can"),
        ("Inn,1,location,,", "Inn has no effect"),
        ("Inn,1,location,,cross", 'Inn has the effect "cross"'),
        ("Inn,1,location,,settlement x99", 'the effect "settlement x99"'),
        ("Inn,1,location,,lethal", "Inn needs a power"),
        ("Inn,1,location,3,lethal 4", "a power of 3, but its effect says 4"),
        (f"{'x' * 41},1,safe,,", "limit of 40 characters"),
        ("Cow,1001,safe,,", "the limit is 1,000"),
        ("Exile,1,event,,opponent back\nSword,9,aid,1,", "might never end"),
        ("Maze,21,location,,quest 99\nCow,99,safe,,", "might never end"),
    ],
)
def test_a_deck_that_cannot_be_played_is_refused(rows, said):
    with pytest.raises(Refusal) as refusal:
        content(rows)
    assert said in str(refusal.value)


EXTREMES = {
    "one card": "Cow,1,safe,,",
    "all held": "剣,2,aid,99,\n2,1,companion,1,",
    "all placed": "Inn,70,location,,Settlement ×2",
    "searches": "A,5,event,,find challenge\nB,5,event,,settlement x2\nC,1,event,,find aid\nD,1,quest,1,",
    "nothing to find": "A,1,event,,find companion\nB,1,divination,,\nC,1,healing,,",
    "always beaten": "Wall,3,delay,99,\nDoom,3,lethal,99,\nroll,9,companion,1,",
    "most setbacks": "Maze,20,location,,quest 99\nExile,5,event,,opponent back\nCow,5,safe,,",
}


@pytest.mark.parametrize("name", EXTREMES)
@pytest.mark.parametrize("players", [("computer", "random"), ("computer",) * 8])
def test_an_extreme_deck_still_makes_a_game_that_ends(name, players):
    rules = XanthQuest(msgspec.json.decode(codec.encode(content(EXTREMES[name])), type=Deck))
    for game in series(rules, players, (), seed=1, games=2):
        assert game.match.outcome.finished
        assert game.rounds < 300
    if name == "all placed":
        assert paint(rules.view(game.match.state, None), ["Ann"] * len(players))


def test_the_card_that_decides_games_is_found_and_harmless_ones_are_not():
    rules = XanthQuest(content("Giant,1,companion,99,\nWall,30,delay,20,\nCow,1,safe,,\nDove,1,safe,,"))
    tally = CardTally(rules)
    for game in series(rules, ("computer",) * 2, ("one-way",), seed=1, games=150):
        tally.add(game)
    ranked = tally.ranked()
    assert ranked[0].name == "Giant"
    assert {card.name for card in ranked if card.clear} == {"Giant"}
