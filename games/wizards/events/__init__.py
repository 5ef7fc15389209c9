"""What can happen in Wizard's Quest, and how each thing is told."""
