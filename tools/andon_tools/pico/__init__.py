"""The owner's tools for a Pico on a USB cable: install, test, and fetch games."""
