"""Wizard's Quest: a war for three treasures, on an island overrun by orcs."""
