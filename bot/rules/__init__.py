"""Private: loads, matches and checks rules."""
