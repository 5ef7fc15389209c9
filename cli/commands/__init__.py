"""The subcommands of `turnkeeper`. Each module holds a function, or a group, of its own name."""
