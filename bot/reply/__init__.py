"""Private: turns findings into Markdown."""
