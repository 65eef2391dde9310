"""What MicroPython runs at power-on. Whatever fails here leaves its prompt within reach."""

import os

if "installing" in os.listdir():
    print("Andon is only partly installed: run `andon flash` again")
else:
    from andon import start

    start.run()
