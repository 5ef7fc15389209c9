"""A campaign's magic items: awards, attunement, loadouts and trades. docs/magic-items.md has the rules."""
