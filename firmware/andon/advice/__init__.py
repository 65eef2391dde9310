"""Computer players and hints. They see only what a player sees."""
