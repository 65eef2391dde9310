"""Prints every picture of the companion as buttons are pressed at random, for two interpreters."""

from andon.rules.record import Record, read_record
from andon.screens import swords
from andon.table.picture import Picture
from andon.table.screen import Host


class Bench(Host):
    def __init__(self, record):
        self.state = 7
        self.screens = [swords.table(self, record)]

    def draw_lot(self, count):
        self.state = (self.state * 1103515245 + 12345) % 2**31
        return (self.state >> 8) % count

    def open(self, screen):
        self.screens.append(screen)

    def close(self):
        self.screens.pop()
        self.screens[-1].on_show()

    def think(self, job):
        for _ in job or ():
            pass

    def save(self, at_once=False):
        pass

    def sound(self, name):
        print(name)

    def open_menu(self):
        pass


record = Record("swords-companion", {"players": "5"})
bench, picture = Bench(record), Picture()
for _ in range(2500):
    touch = ("ok", "ok", "ok", "roll", "roll", "hint", "undo", 1, 1, 2, -1)[bench.draw_lot(11)]
    screen = bench.screens[-1]
    (screen.on_knob if isinstance(touch, int) else screen.on_press)(touch)
    picture.clear()
    bench.screens[-1].draw(picture)
    print(picture.headline, picture.detail, picture.choices, picture.footer, sum(picture.lights))
print(read_record(record.text().split("\n")).text())
