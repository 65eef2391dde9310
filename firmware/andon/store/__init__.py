"""What the board keeps in flash. Every format has a version; docs/records.md has them."""
