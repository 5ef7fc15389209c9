# The magic items, level tables and profiles that every server starts with. The items are our own.

sets:
  - name: Starter hoard
    items:
      - name: Ferryman's Boathook
        rarity: Common
        type: Weapon
        tags: [Martial, Reach]
        text: Deal 1 damage, and pull a foe from an ally to face you.
      - name: Kettle Knife
        rarity: Common
        type: Weapon
        tags: [Light]
        text: Deal 1 damage. The blade stays hot enough to boil a cup of water.
      - name: Homesick Dart
        rarity: Common
        type: Weapon
        tags: [Light, Ranged]
        count: 2
        text: Deal 1 damage to any foe. By morning it is back in your pocket.
      - name: Apprentice's Ash Staff
        rarity: Common
        type: Weapon
        tags: [Arcane]
        text: Deal 1 damage, or 2 if you have cast a spell this turn.
      - name: Stormglass Sling
        rarity: Common
        type: Weapon
        tags: [Lightning, Ranged]
        use: Deplete
        text: Deal 1 damage to each of two foes.
      - name: Mended Gambeson
        rarity: Common
        type: Armor
        tags: [Light]
        use: Deplete
        starts_in_play: true
        text: Prevent 1 damage. It darns itself overnight.
      - name: Goatherd's Coat
        rarity: Common
        type: Armor
        tags: [Hide]
        text: Prevent 1 damage. Rain and sleet slide off you.
      - name: Chalk-Hemmed Robe
        rarity: Common
        type: Armor
        tags: [Arcane, Light]
        text: Prevent 1 damage from a spell.
      - name: Alehouse Lid
        rarity: Common
        type: Shield
        tags: [Light]
        text: Prevent 1 damage to yourself or to an ally beside you.
      - name: Bell Buckler
        rarity: Common
        type: Shield
        tags: [Martial]
        use: Deplete
        starts_in_play: true
        text: It rings as an ambush is sprung, and you act first.
      - name: Nettle Tonic
        rarity: Common
        type: Potion
        use: Consume
        count: 4
        text: Heal 2. It stings all the way down.
      - name: Bottled Second Wind
        rarity: Common
        type: Potion
        use: Consume
        count: 3
        text: Draw two cards, or run for an hour without tiring.
      - name: Scroll of Sudden Fog
        rarity: Common
        type: Scroll
        tags: [Arcane]
        use: Consume
        count: 2
        text: One foe loses sight of you, and misses its next attack.
      - name: Pilgrim's Last Candle
        rarity: Common
        type: Trinket
        tags: [Devotion]
        use: Consume
        count: 2
        text: While it burns, each ally heals 1.
      - name: Honest Penny
        rarity: Common
        type: Trinket
        use: Deplete
        text: Reroll one die, and keep the new result.
      - name: Moth Lantern
        rarity: Common
        type: Trinket
        starts_in_play: true
        text: It lights ten paces, and only your friends can see the glow.
      - name: Burglar's Felt Slippers
        rarity: Common
        type: Boots
        tags: [Deception]
        use: Deplete
        text: Slip past one foe unheard.
      - name: Ring of Small Change
        rarity: Common
        type: Ring
        use: Deplete
        text: Gain 1 gold. Somewhere, a sofa is the poorer.
      - name: Obliging Rope
        rarity: Common
        type: Tool
        count: 2
        text: Thirty feet that knot and unknot when asked politely.
      - name: Smelling Salts of the Abbey
        rarity: Common
        type: Potion
        tags: [Devotion]
        use: Consume
        count: 2
        text: A stunned ally stands up with 1 health.
      - name: Tollkeeper's Maul
        rarity: Uncommon
        type: Weapon
        tags: [Martial, Heavy]
        text: Deal 2 damage. If that fells the foe, gain 1 gold.
      - name: Whisper and Hush
        rarity: Uncommon
        type: Weapon
        tags: [Light, Deception]
        text: Paired daggers. Deal 1 damage twice, without a sound.
      - name: Heron Bow
        rarity: Uncommon
        type: Weapon
        tags: [Martial, Ranged]
        text: Deal 1 damage to any foe, or 3 if you did nothing else this turn.
      - name: Rod of the Dry Thunder
        rarity: Uncommon
        type: Weapon
        tags: [Arcane, Lightning]
        use: Deplete
        text: Deal 3 damage, and deafen whoever stands near.
      - name: Almoner's Mace
        rarity: Uncommon
        type: Weapon
        tags: [Devotion]
        text: Deal 1 damage, and the most wounded ally heals 1.
      - name: Millpond Mail
        rarity: Uncommon
        type: Armor
        tags: [Martial, Heavy]
        starts_in_play: true
        text: The first blow of each fight deals 1 less, and leaves only ripples.
      - name: Winter Boar Jerkin
        rarity: Uncommon
        type: Armor
        tags: [Hide]
        text: Prevent 2 damage. Cold does you no harm.
      - name: Mantle of Footnotes
        rarity: Uncommon
        type: Armor
        tags: [Arcane, Light]
        text: Prevent 1 damage, then look at your next card.
      - name: Copper Eel Scales
        rarity: Uncommon
        type: Armor
        tags: [Lightning]
        use: Deplete
        text: Prevent 2 damage, and deal 1 to the attacker.
      - name: Gatehouse Door
        rarity: Uncommon
        type: Shield
        tags: [Martial, Heavy]
        use: Deplete
        starts_in_play: true
        text: Take an attack that was meant for an ally, and halve it.
      - name: Tortoise Psalter
        rarity: Uncommon
        type: Shield
        tags: [Devotion]
        text: Prevent 1 damage to each ally this turn.
      - name: Ring of the Spare Minute
        rarity: Uncommon
        type: Ring
        use: Deplete
        text: Take back the last card that you played.
      - name: Magpie Cloak
        rarity: Uncommon
        type: Cloak
        tags: [Deception]
        text: When a foe falls, take one small thing before anybody looks.
      - name: Wand of Loose Stitches
        rarity: Uncommon
        type: Wand
        tags: [Arcane]
        use: Deplete
        text: One foe's armor falls open until your next turn.
      - name: Stilt-Walker's Boots
        rarity: Uncommon
        type: Boots
        starts_in_play: true
        text: Mud, snow and shallow water do not slow you.
      - name: Red Orchard Cordial
        rarity: Uncommon
        type: Potion
        use: Consume
        count: 2
        text: Heal 5, and shake off one poison.
      - name: Scroll of the Borrowed Wall
        rarity: Uncommon
        type: Scroll
        tags: [Arcane]
        use: Consume
        text: A wall from elsewhere stands here for one round. No attack crosses it.
      - name: Spectacles of Second Thoughts
        rarity: Uncommon
        type: Trinket
        use: Deplete
        text: Look at the next three encounters, and put them back in any order.
      - name: Widow's Harvest
        rarity: Rare
        type: Weapon
        tags: [Martial, Heavy]
        text: A war scythe. Deal 2 damage to every foe that faces you.
      - name: Needle of the Last Word
        rarity: Rare
        type: Weapon
        tags: [Light, Deception]
        text: Deal 2 damage, or 4 to a foe that has already attacked you.
      - name: Comet-Tail Staff
        rarity: Rare
        type: Weapon
        tags: [Arcane]
        use: Deplete
        text: Deal 5 damage, shared among foes as you like.
      - name: Dawn Censer
        rarity: Rare
        type: Weapon
        tags: [Devotion]
        starts_in_play: true
        text: At the start of your turn, deal 1 damage to an undead foe.
      - name: Plate of the Stubborn Baron
        rarity: Rare
        type: Armor
        tags: [Martial, Heavy]
        starts_in_play: true
        text: Every attack on you deals 1 less. You cannot flee.
      - name: Robe of the Night Ferry
        rarity: Rare
        type: Armor
        tags: [Arcane, Light]
        use: Deplete
        starts_in_play: true
        text: Step out of the world for one attack, and return anywhere in sight.
      - name: Old Bear's Pardon
        rarity: Rare
        type: Armor
        tags: [Hide]
        use: Deplete
        text: When you would fall, stay up with 3 health.
      - name: Looking-Glass Pavise
        rarity: Rare
        type: Shield
        tags: [Arcane, Heavy]
        use: Deplete
        text: Turn one spell back on its caster.
      - name: Hearthstone Targe
        rarity: Rare
        type: Shield
        tags: [Martial]
        starts_in_play: true
        text: After each fight, whoever sheltered behind it heals 1.
      - name: Ring of Two Tuesdays
        rarity: Rare
        type: Ring
        tags: [Arcane]
        use: Deplete
        text: Take another turn after this one.
      - name: Horn of the Late Cavalry
        rarity: Rare
        type: Instrument
        use: Deplete
        text: At the end of the next round, deal 3 damage to every foe.
      - name: Beekeeper's Amulet
        rarity: Rare
        type: Amulet
        tags: [Devotion]
        starts_in_play: true
        text: Whoever wounds you is stung for 1 damage.
      - name: Ember of the First Stove
        rarity: Rare
        type: Trinket
        use: Consume
        text: Every ally heals fully, and feels at home.
      - name: Skeleton's Own Key
        rarity: Rare
        type: Tool
        tags: [Deception]
        use: Deplete
        text: Open any one lock, seal or ward.
      - name: Treaty-Breaker
        rarity: Very Rare
        type: Weapon
        tags: [Martial, Heavy]
        text: Deal 5 damage, which nothing can prevent.
      - name: The Unfinished Sentence
        rarity: Very Rare
        type: Weapon
        tags: [Arcane, Light]
        use: Deplete
        text: Name a foe. It does nothing more until somebody says its name again.
      - name: Bow of the Far Shore
        rarity: Very Rare
        type: Weapon
        tags: [Ranged]
        text: Deal 3 damage to any foe that you have ever seen.
      - name: Glacier's Patience
        rarity: Very Rare
        type: Armor
        tags: [Heavy]
        starts_in_play: true
        text: No single attack deals you more than 2 damage.
      - name: Gown of a Thousand Exits
        rarity: Very Rare
        type: Armor
        tags: [Arcane, Light]
        use: Deplete
        starts_in_play: true
        text: The whole party leaves this fight unharmed.
      - name: The Harbor Wall
        rarity: Very Rare
        type: Shield
        tags: [Martial, Devotion]
        use: Deplete
        starts_in_play: true
        text: Prevent all damage to the party for one round.
      - name: Crown of the Understudy
        rarity: Very Rare
        type: Helm
        tags: [Deception]
        starts_in_play: true
        text: Once a round, copy the last card that an ally played.
      - name: Cartographer's Apology
        rarity: Very Rare
        type: Scroll
        use: Consume
        text: Redraw one road, river or door. It has always been so.
      - name: Hourglass of the Long Afternoon
        rarity: Very Rare
        type: Trinket
        tags: [Arcane]
        use: Deplete
        text: Each ally takes a turn before any foe acts again.
      - name: Tear of the Stone Saint
        rarity: Very Rare
        type: Potion
        tags: [Devotion]
        use: Consume
        text: One who died today wakes, hungry.

tables:
  # The figures are from pages 24 and 26 of Catalyst Game Labs' Dragonfire rulebook.
  - name: Dragonfire
    levels:
      - {xp: 0, awards: {Common: 1}, slots: {Uncommon: 2}}
      - {xp: 10, awards: {Common: 1}, slots: {Uncommon: 2}}
      - {xp: 30, awards: {Common: 1, Uncommon: 1}, slots: {Uncommon: 2}}
      - {xp: 60, awards: {Common: 1, Uncommon: 1}, slots: {Uncommon: 2, Rare: 2}}
      - {xp: 100, awards: {Common: 1, Rare: 1}, slots: {Uncommon: 3, Rare: 2}}

  - name: Roleplaying
    carry: true
    rarities: [Common, Uncommon, Rare, Very Rare, Legendary]
    levels:
      - {xp: 0, awards: {Common: 1}, slots: 3}
      - {xp: 10, awards: {Common: 1}, slots: 3}
      - {xp: 30, awards: {Uncommon: 1}, slots: 3}
      - {xp: 60, awards: {Uncommon: 1}, slots: 3}
      - {xp: 100, awards: {Uncommon: 1}, slots: 3}
      - {xp: 150, awards: {Uncommon: 1}, slots: 3}
      - {xp: 210, awards: {Uncommon: 1}, slots: 3}
      - {xp: 280, awards: {Rare: 1}, slots: 3}
      - {xp: 360, awards: {Rare: 1}, slots: 3}
      - {xp: 450, awards: {Rare: 1}, slots: 3}
      - {xp: 550, awards: {Rare: 1}, slots: 3}
      - {xp: 660, awards: {Rare: 1}, slots: 3}
      - {xp: 780, awards: {Very Rare: 1}, slots: 3}
      - {xp: 910, awards: {Very Rare: 1}, slots: 3}
      - {xp: 1050, awards: {Very Rare: 1}, slots: 3}
      - {xp: 1200, awards: {Very Rare: 1}, slots: 3}
      - {xp: 1360, awards: {Very Rare: 1}, slots: 3}
      - {xp: 1530, awards: {Legendary: 1}, slots: 3}
      - {xp: 1710, awards: {Legendary: 1}, slots: 3}
      - {xp: 1900, awards: {Legendary: 1}, slots: 3}

profiles:
  Half-Orc:
    Fighter: {weapons: {most: 4}, armor: {most: 1}, shields: {most: 1}, miscellaneous: {most: 3}}
  Sun Elf:
    Wizard: {weapons: {most: 2}, armor: {most: 1, needs: [[Arcane]]}, shields: {most: 0}, miscellaneous: {most: 6}}
