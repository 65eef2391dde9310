"""What Samurai Spirit keeps besides its saved game."""
