"""One chip a file. A driver is handed its bus or pins, and knows no game."""
