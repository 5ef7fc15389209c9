"""Board pictures, drawn from a view. The picture of game `x` is `paint` in the module `art.x`."""
