# The tables and shops that every server starts with. All of the wording is ours.

tables:
  Weather:
    dice: 2d6
    rows:
      2: A storm that stops all travel for 1d6 hours
      3: Thunder, and rain that finds every seam
      4-5: Steady drizzle. Tracks are easy to follow
      6-8: Mild, with high cloud
      9-10: Clear and bright. You can see for miles, and be seen
      11: Fog until noon
      12: Wrong for the season, and the locals are uneasy

  Reaction:
    dice: 2d6
    rows:
      2: They strike first
      3-5: They want you gone, and say so
      6-8: They wait to see what you do
      9-11: They will talk, and perhaps trade
      12: They take you for the help that they sent for

  Oracle:
    dice: 1d6
    rows:
      1: No, and it gets worse
      2: "No"
      3: No, but there is another way
      4: Yes, but at a price
      5: "Yes"
      6: Yes, and more than you hoped

  Road encounters:
    dice: 1d12
    rows:
      1: 1d4+1 wolves, thin and patient
      2: 2d4 bandits behind a toll gate that they built this morning
      3: A cart with a broken axle, and a driver who will not say what is in it
      4: "A pedlar, who swears by this: [[Trinkets]]"
      5: 3d6 pilgrims who disagree about the way
      6: A saddled horse with no rider
      7: "A stranger asks to walk with you: [[Strangers]]"
      8: The bridge is down. The ford is 1d6 miles upstream
      9: A patrol of 1d6+2 soldiers, with a sketch that looks a little like one of you
      10: "A cold campfire, and under a flat stone: [[Treasure]]"
      11: "The sky changes: [[Weather]]"
      12: Nothing at all, not even birds

  Strangers:
    dice: 1d10
    rows:
      1: A ferryman who is afraid of water
      2: A tax collector on the last day of the job
      3: A child who carries a letter for a dead king
      4: A cook who is running from one bad dinner
      5: A knight in armour made for somebody taller
      6: A mapmaker who leaves one village off every map
      7: A beekeeper who hears all the news first
      8: A retired burglar who cannot stop giving advice
      9: A judge in disguise, and bad at it
      10: A gravedigger who is owed a favour by someone important

  Treasure:
    dice: 1d20
    rows:
      1-6: 3d6 cp and a bent spoon
      7-11: 2d10 sp in a knotted sock
      12-15: 2d6 gp
      16-17: "[[Trinkets]]"
      18-19: 4d6 gp, and [[Trinkets]]
      20: A cut gem worth 1d4+1 hundred gp

  Trinkets:
    dice: 1d12
    rows:
      1: A key that is always slightly warm
      2: A die with two sixes and no one
      3: A tin whistle that only geese can hear
      4: Half of a wedding portrait
      5: A compass that points to the last place where you slept
      6: A jar of 2d6 teeth, each with a label
      7: A glove with six fingers, well worn
      8: A ticket for a play that opens in a hundred years
      9: A candle that smells of rain
      10: A wooden duck with a secret drawer
      11: A coin from a country that nobody remembers
      12: A list of five names, with four crossed out

  Complications:
    dice: 1d8
    rows:
      1: Somebody saw you
      2: It takes twice as long as you have
      3: Something that you carry breaks
      4: A rival got here first
      5: It works, loudly
      6: A friend is blamed
      7: The way back closes
      8: You now owe somebody a favour

# Each item is [price, stock]. A stock of null never runs out.
shops:
  General store:
    Candle: [1 cp, null]
    Torch: [2 cp, null]
    Chalk: [2 cp, null]
    Flask of oil: [1 sp, null]
    Food for a day: [4 sp, null]
    Waterskin: [3 sp, null]
    Blanket: [6 sp, null]
    Tinderbox: [6 sp, null]
    Coil of rope: [1 gp 2 sp, null]
    Backpack: [2 gp, null]
    Shovel: [1 gp 5 sp, 4]
    Crowbar: [2 gp, 3]
    Grappling hook: [3 gp, 2]
    Lantern: [6 gp, 3]
    Tent for two: [4 gp, 2]
    Bandages and salve: [5 gp, 5]
    Map of the district: [12 gp, 1]
    Healing draught: [40 gp, 2]
