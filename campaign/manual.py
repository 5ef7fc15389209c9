"""The open table as `/game rules` gives it."""

from engine.prose import strong

MANUAL = f"""\
A lasting table for any tabletop game. Whoever opens it is the GM. It serves this channel, its threads \
and any that the GM links. Every change is saved and logged, and /game undo takes it back.

{strong("Cards.")} /draw turns a card onto the table, or takes it into your hand. /hand shows your cards, \
with buttons to play them. /deck deals, gives, peeks, shuffles and imports your own.

{strong("Tables.")} /table roll rolls on a built-in table, or on one of your own from /library import.

{strong("Characters.")} /character import brings in a sheet, and /character new starts a blank one. \
/hand is a player's panel. /roll stealth, /attack and /rest read the sheet. \
The GM hands out money and items with /gm grant.

{strong("Shops.")} The GM opens one with /gm shop open. Players buy and sell with /shop.

{strong("Magic items.")} /loot award pays XP and items for an adventure. /loot equip picks what a \
character brings to a game, and /loot show gives the campaign's tables.

{strong("Duels.")} /duel challenges a player to opposed rolls, rock-paper-scissors or high card, \
for a stake if you like.

{strong("Initiative.")} /init start posts the order, with Join and End turn buttons. /init add brings in \
monsters by name, whose HP only the GM sees. /gm call asks players for a roll.

{strong("Play by post.")} /say speaks in character, and /journal keeps notes and the story. /gm ask waits \
for the players' posts, and /gm pace sets deadlines and block turns. /attack can queue your next action.

{strong("Clocks and the oracle.")} /clock shows the progress clocks, which the GM ticks. /oracle answers \
anybody's yes-or-no question.

{strong("The campaign.")} /gm door says who may sit down. /gm co-gm, link, move, export and restore \
look after the table itself."""
