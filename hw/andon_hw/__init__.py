"""The one source for the board's geometry, wiring and lettering."""
