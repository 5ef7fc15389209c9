"""From what was typed to the nodes of `engine.dice.tree`."""
