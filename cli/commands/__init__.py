"""The subcommands of `turnkeeper`. Each module holds a function of its own name."""
