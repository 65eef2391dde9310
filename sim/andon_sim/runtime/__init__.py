"""MicroPython's built-in modules, and nothing above them, for running the firmware in CPython."""
