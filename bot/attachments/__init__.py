"""Reads the logs and screenshots that a report links to. Heavy libraries are imported only where they are used."""
