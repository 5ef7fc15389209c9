"""Trays: messages of buttons that anybody can roll from. A button holds all that it needs, so it lasts."""

from collections.abc import Iterable, Sequence

import discord

from cogs.messages import markup
from cogs.messages.buttons import button, select
from cogs.messages.outgoing import OutgoingMessage, Widget
from engine.dice import System
from engine.dice.systems.spelling import spelled
from engine.errors import Refusal
from engine.prose import one_line, strong
from services.people.macros import Holder

PLAIN = "dice"
MINE = "my macros"
SERVERS = "server macros"

_PLAIN_DICE = ("d4", "d6", "d8", "d10", "d12", "d20", "d20 adv", "d20 dis", "d100", "2d6", "3d6", "4d6")
_MODIFIERS = (*range(1, 16), 20, 30, *range(-1, -6, -1), -10, -20, -30)
_ACROSS, _DOWN = 4, 5
"""A fifth button would wrap on a phone."""


def _rows(widgets: Sequence[Widget]) -> list[list[Widget]]:
    return [list(widgets[at : at + _ACROSS]) for at in range(0, len(widgets), _ACROSS)]


def system_tray(system: System | None, modifier: int = 0) -> OutgoingMessage:
    """With no system, plain dice. With a modifier, every roll that has none of its own is given it."""
    rolls: Iterable[str] = system.examples if system else _PLAIN_DICE
    # An example with a target shows how to type one. Its number would suit nobody.
    rolls = [dice for dice in rolls if " vs " not in dice] or rolls
    if modifier:
        rolls = dict.fromkeys(f"{_unmodified(dice)}{modifier:+}" for dice in rolls)
    rows = _rows([button(markup.label(dice, (), 70), "dice_tray", dice) for dice in rolls])
    # Where dice are counted, players would take a modifier for more dice.
    takes_modifier = len(rows) < _DOWN and not (system and spelled(system).rules.adds_modifier)
    options = [discord.SelectOption(label=f"{number:+}", value=str(number)) for number in _MODIFIERS]
    menu = select("Roll with a modifier…", options, "dice_tray_plus", system.name if system else "-")
    title = strong(system.title if system else "Dice") + (f" with {modifier:+}" if modifier else "")
    return OutgoingMessage(
        markup.markdown(f"🎲 {title}: press a button to roll."),
        rows=[*rows, menu] if takes_modifier else rows,
    )


def _unmodified(dice: str) -> str:
    head = dice.rstrip("0123456789")
    return head[:-1] if head != dice and head.endswith(("+", "-")) else dice


def macro_trays(whose: str, holder: Holder, names: Sequence[str]) -> list[OutgoingMessage]:
    """As many messages as the macros need."""
    if not names:
        raise Refusal("There are no macros to put on a tray. Save one with /macro save.")
    rows = _rows([button(name, "dice_tray_macro", *holder, name) for name in names])
    text = markup.markdown(f"🎲 The macros of {strong(one_line(whose))}: press a button to roll.")
    return [OutgoingMessage(text, rows=rows[at : at + _DOWN]) for at in range(0, len(rows), _DOWN)]
