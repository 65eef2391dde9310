"""What MicroPython runs at power-on."""

from andon import app

app.run()
