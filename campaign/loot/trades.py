"""Trading, which is a house rule: between games, by consent, and never between one player's characters."""

from collections.abc import Iterator

from campaign.core import hooks
from campaign.core.orders import OrderContext, TableOrder
from campaign.core.state import Campaign
from campaign.core.waits import TableWait
from campaign.loot import events
from campaign.loot.state import Offer
from campaign.loot.vault import Vault
from engine.errors import Refusal, Stale
from engine.prose import who

MOST_OFFERS = 50
"""Beyond this, the oldest lapses."""


def _check(vault: Vault, offer: Offer) -> None:
    giver, taker = vault.at.character(offer.giver), vault.at.character(offer.taker)
    if not vault.terms.trading:
        raise Refusal("Trading is off in this campaign. The GM can allow it with /loot setup.")
    if giver.seat == taker.seat:
        raise Refusal("One player's characters cannot share magic items.")
    for character, item in ((giver, offer.item), (taker, offer.wanted)):
        if character.game or character.depleted:
            raise Refusal(f"{character.name} is in a game. Trade after /loot end.")
        if item is not None:
            vault.require_owned(character, item)


def _offer(at: OrderContext, ticket: int) -> Offer:
    if ticket not in at.campaign.loot.offers:
        raise Stale("That offer is no longer open, so nothing was traded.")
    return at.campaign.loot.offers.pop(ticket)


class OfferTrade(TableOrder, frozen=True, tag="loot-offer"):
    newcomers = "own"
    ticket: int
    offer: Offer

    def carry_out(self, at: OrderContext) -> None:
        offer, offers = self.offer, at.campaign.loot.offers
        giver, taker = at.character(offer.giver), at.character(offer.taker)
        if giver.seat != at.seat:
            raise Refusal(f"Only {who(giver.seat)} can offer {giver.name}'s items.")
        _check(Vault(at), offer)
        offers[self.ticket] = offer
        if len(offers) > MOST_OFFERS:
            del offers[next(iter(offers))]
        at.tell(events.Offered(self.ticket, giver.name, taker.name, taker.seat, offer.item, offer.wanted))


class AcceptTrade(TableOrder, frozen=True, tag="loot-accept"):
    """Not even the GM can consent for a player."""

    newcomers = "own"
    ticket: int

    def carry_out(self, at: OrderContext) -> None:
        vault, offer = Vault(at), _offer(at, self.ticket)
        giver, taker = at.character(offer.giver), at.character(offer.taker)
        if taker.seat != at.seat:
            raise Refusal(f"That offer is for {who(taker.seat)} to accept.")
        _check(vault, offer)
        at.tell(events.OfferClosed(giver.name, taker.name, "made"))
        vault.release(offer.giver, offer.item)
        if offer.wanted is not None:
            vault.release(offer.taker, offer.wanted)
            vault.receive_outright(offer.giver, offer.wanted)
        vault.receive_outright(offer.taker, offer.item)
        vault.refit(offer.giver)
        vault.refit(offer.taker)


class DeclineTrade(TableOrder, frozen=True, tag="loot-decline"):
    newcomers = "play"
    ticket: int

    def carry_out(self, at: OrderContext) -> None:
        offer = _offer(at, self.ticket)
        giver, taker = at.character(offer.giver), at.character(offer.taker)
        if at.seat not in (giver.seat, taker.seat) and not at.me.gm:
            raise Refusal(f"That trade is between {who(giver.seat)} and {who(taker.seat)}.")
        at.tell(events.OfferClosed(giver.name, taker.name, "off"))


@hooks.waits
def waits(campaign: Campaign) -> Iterator[TableWait]:
    for ticket, offer in campaign.loot.offers.items():
        giver, taker = campaign.characters.get(offer.giver), campaign.characters.get(offer.taker)
        if giver and taker:
            yield TableWait.of("trade", ticket, f"to answer an offer from {giver.name}", None, taker.seat)


@hooks.leaving
def call_off(at: OrderContext, leaver: hooks.Leaving) -> None:
    for ticket, offer in list(at.campaign.loot.offers.items()):
        if leaver.seat in (at.character(offer.giver).seat, at.character(offer.taker).seat):
            DeclineTrade(ticket).carry_out(at)
