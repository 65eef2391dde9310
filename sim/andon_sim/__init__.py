"""The simulated board: chips, MicroPython's modules, the table and scenarios."""
