"""A plain search of every move and purchase, written from the rulebook. It shares no code with the game."""

MONSTERS = {"c": (2, 2), "k": (3, 5), "K": (4, 7), "d": (5, 10), "x": (0, 0)}
TABLE = {"D": "kKd", "F": "ckK", "P": "ckK", "R": "Kdx", "H": "xxx"}
GEAR = {"sword": (5, 1), "armour": (10, 2), "boots": (20, 3)}


def par(rows, potions, *, drop_poorer=False):
    """The fewest moves that win, or None. With no limit on potions, it ends only on a map that can be won.

    `drop_poorer` skips a hero who differs from an earlier one only in having less gold.
    """
    keys = {(x, y): key for y, row in enumerate(reversed(rows)) for x, key in enumerate(row)}
    layer, seen, moves = [((0, 0), 0, frozenset(), potions, 0)], {}, 0

    def add(hero, to):
        key = hero[:4] if drop_poorer else hero
        if seen.get(key, -1) < hero[4]:
            seen[key] = hero[4]
            to.append(hero)

    while layer:
        moves, following = moves + 1, []
        for here, turn, gear, left, gold in layer:
            if keys[here] == "H":
                for item, (price, _) in GEAR.items():
                    if item not in gear and gold >= price:
                        add((here, turn, gear | {item}, left, gold - price), layer)
                if left != 0 and gold >= 5:
                    add((here, max(0, turn - 5), gear, left and left - 1, gold - 5), layer)
        for here, turn, gear, left, gold in layer:
            power = 1 + sum(GEAR[item][1] for item in gear)
            for there, key in keys.items():
                arrival = turn + abs(here[0] - there[0]) + abs(here[1] - there[1])
                if there == here or arrival > 21:
                    continue
                rating, loot = (10, 0) if key == "S" else MONSTERS[TABLE[key][(arrival - 1) % 3]]
                end = arrival + max(0, rating - power)
                if end <= 21 and key == "S":
                    return moves
                if end <= 21:
                    add((there, end, gear, left, gold + loot), following)
        layer = following
    return None
