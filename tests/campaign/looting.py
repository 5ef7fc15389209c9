"""An evening with magic items. Ben plays Brom and Cy plays Cora."""

from campaign.characters.sheets import NewCharacter
from campaign.core.content import key_for
from campaign.loot.awards import Award, CorrectXp, GrantMagic
from campaign.loot.ledger import Ledger
from campaign.loot.terms import SetUpLoot
from decks import built_in
from engine.prose import strong
from tests.campaign.evening import ANN, BEN, CY, Evening

BROM, CORA = 1, 2
ROLEPLAYING = built_in.loot().tables[1]


class Campaign(Evening):
    """`items` and `table` take the place of the built-in ones."""

    def __init__(self, *contents, items=None, table=None, trading=False, brom=("", ""), xp=0):
        super().__init__(*contents, *filter(None, (items, table)))
        self.give(ANN, SetUpLoot(key_for(items) if items else "", key_for(table) if table else "", trading))
        self.give(BEN, NewCharacter(strong("Brom"), *(word and strong(word) for word in brom)))
        self.give(CY, NewCharacter(strong("Cora")))
        self.give(ANN, CorrectXp(BROM, xp), CorrectXp(CORA, xp))

    @property
    def ledger(self):
        return Ledger(self.content, self.state.loot.terms)

    def sheet(self, number=BROM):
        return self.state.characters[number]

    def award(self, adventure, level=1, to=(BROM,), **options):
        return self.give(ANN, Award(strong(adventure), level, to, **options))

    def grant(self, *wanted, to=BROM):
        """Returns the items' ids."""
        items = []
        for name in wanted:
            items.append(self.give(ANN, GrantMagic(to, name)).events[0].item)
        return items

    def rarities(self, number=BROM):
        return [self.content.item(item).rarity for item in self.sheet(number).owned]

    def deck_of(self, rarity):
        return self.state.loot.decks[rarity].cards
