"""The circuit boards: described in `boards`, then drawn, routed and checked by KiCad."""
