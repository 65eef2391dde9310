"""The board as a companion to Samurai Swords on a real map: rules, battles and the tally."""
