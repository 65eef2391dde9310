"""The parts on the board, as their datasheets describe them. None knows the firmware."""
