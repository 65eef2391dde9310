"""Computer players for Samsara."""
