# Myths & Magic. The board, the monsters and the community cards are ours; only the four classes,
# the Wyvern and the Dragon come from the published rules. docs/games/myths.md explains the fields.

classes:
  - {name: Elf Ranger, attack: looses an arrow at}
  - {name: Rogue Thief, attack: slips a blade at}
  - {name: Human Mage, attack: hurls a fireball at}
  - {name: Half-Orc Warrior, attack: swings an axe at}

map:
  road:
    - {kind: inn, name: The First Step}  # 1
    - {kind: path}
    - {kind: monster, name: Goblin, looks: goblin, dice: 2}
    - {kind: card}
    - {kind: monster, name: Grey Wolf, looks: wolf, dice: 2}
    - {kind: card}
    - {kind: monster, name: Bog Slime, looks: slime, dice: 2}
    - {kind: passage}
    - {kind: monster, name: Goblin Chief, looks: goblin, dice: 2, d4: true}
    - {kind: card}  # 10
    - {kind: monster, name: Cave Spider, looks: spider, dice: 2}
    - {kind: path}
    - kind: inn
      name: The Sly Fox
      loop:
        - {kind: passage}
        - {kind: item, item: ring}
        - {kind: card}
    - {kind: monster, name: Dire Wolf, looks: wolf, dice: 2, d4: true}
    - {kind: passage}
    - {kind: card}
    - {kind: monster, name: Skeleton, looks: skull, dice: 3}
    - {kind: passage}
    - {kind: card}
    - {kind: monster, name: Marsh Wisp, looks: ghost, dice: 2, d4: true}  # 20
    - {kind: passage}
    - {kind: monster, name: Bridge Troll, looks: troll, dice: 3}
    - kind: inn
      name: The Dented Helm
      loop:
        - {kind: monster, name: Bone Sentry, looks: skull, dice: 3}
        - {kind: item, item: shield}
        - {kind: card}
    - {kind: card}
    - {kind: passage}
    - {kind: path}
    - {kind: monster, name: Spider Queen, looks: spider, dice: 3}
    - {kind: card}
    - {kind: passage}
    - {kind: monster, name: Barrow Wraith, looks: ghost, dice: 3, d4: true}  # 30
    - {kind: card}
    - {kind: passage}
    - {kind: monster, name: Hill Ogre, looks: troll, dice: 3}
    - kind: inn
      name: The Cold Anvil
      loop:
        - {kind: monster, name: Tomb Knight, looks: skull, dice: 3, d4: true}
        - {kind: item, item: sword}
        - {kind: card}
    - {kind: card}
    - {kind: passage}
    - {kind: monster, name: Ash Hound, looks: wolf, dice: 3}
    - {kind: card}
    - {kind: monster, name: Fire Giant, looks: troll, dice: 3, d4: true}
    - {kind: passage}  # 40
    - {kind: card}
    - {kind: inn, name: The Last Lantern}
    - {kind: card}
    - {kind: monster, name: Lava Ooze, looks: slime, dice: 3}
    - {kind: monster, name: Wyvern, looks: wyvern, dice: 4, flames: true}
    - {kind: card}
    - {kind: path}
    - {kind: dragon, name: Dragon, dice: 5, flames: true}  # 48

cards:
  - {name: Hedge Witch, effect: heal, text: "It smells of old boots, but it works."}
  - {name: Hot Spring, effect: heal, text: "You stay in until your fingers wrinkle."}
  - {name: Kindly Friar, effect: heal, text: "He charges only one very long story."}
  - {name: Standing Stones, effect: restore, text: "They hum, and your teeth hum along."}
  - {name: Falling Star, effect: restore, text: "Still warm when you pick it up."}
  - {name: Moonlit Pool, effect: restore, text: "Your reflection winks first."}
  - {name: Whetstone, effect: attack die, amount: 4, text: "An evening well spent."}
  - {name: Rousing Ballad, effect: attack die, amount: 4, text: "You know only the chorus. It is enough."}
  - {name: Hearty Stew, effect: attack die, amount: 4, text: "Best not to ask what was in it."}
  - {name: Hunter's Notes, effect: attack die, amount: 6, text: "The weak spots are underlined twice."}
  - {name: Stray Mastiff, effect: attack die, amount: 6, text: "Yours for one sausage and one battle."}
  - {name: Giant's Brew, effect: attack die, amount: 6, text: "Your sleeves no longer fit."}
  - {name: Thick Fog, effect: lost, text: "That tree looks familiar. So does that one."}
  - {name: Turned Signpost, effect: lost, text: "Somewhere a goblin is giggling."}
  - {name: Pixie Lights, effect: lost, text: "They seemed so sure of the way."}
  - {name: Dropped Purse, effect: gain, good: gold, text: "You call out for its owner, very quietly."}
  - {name: Grateful Miller, effect: gain, good: gold, text: "The rats were bigger than he said."}
  - {name: Buried Chest, effect: gain, good: gold, amount: 2, text: "For once, it has no teeth."}
  - {name: Herbalist's Gift, effect: gain, good: healing, text: "Shake well, and hold your nose."}
  - {name: Wizard's Luggage, effect: gain, good: magic, text: "He will not be needing it as a newt."}
  - {name: Toll Bridge, effect: lose, good: gold, text: "There is not even a river."}
  - {name: Cracked Flask, effect: lose, good: healing, text: "Your socks have never been healthier."}
  - {name: Hidden Pit, effect: hurt, text: "Not hidden any more."}
  - {name: Cold Iron, effect: drain, text: "The sparks go out of your fingers."}
  - {name: Hay Cart, effect: forward, amount: 3, text: "Slow, itchy and going your way."}
  - {name: Griffin Ride, effect: forward, amount: 5, text: "Do not look down."}
  - {name: Rockslide, effect: back, amount: 3, text: "The road was here a moment ago."}
  - {name: Fairy Feast, effect: miss turn, text: "Just one more dance."}
  - {name: Second Wind, effect: extra turn, text: "The hill was smaller than it looked."}
  - {name: Seven-League Socks, effect: extra turn, text: "Good for one step, then full of holes."}
