"""One package for each rule set, and the catalogue that lists them."""
