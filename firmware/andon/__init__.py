"""All that runs on the Pico."""
