"""Private: decides, without I/O, which writes bring a thread up to date."""
