"""Twenty One Turn Hero: a solo puzzle with no dice."""
