"""Where each group begins among a picture's lights.

Made from hw/ by `make generate`: change it there.
"""

# The hollows come first: A1 to A24, B1 to B24, TA, TB.
SCORE = 50  # A1 A2 A3 A4 A5 B1 B2 B3 B4 B5 6
TURN = 61  # A B
DICE = 63  # nw w sw c ne e se, for each die
FAULT = 77
SLOTS = 78  # draw confront defend token
BARRICADES = 82  # 10 of them
FARMS = 92  # 6 of them
FAMILIES = 98  # 3 of them
TRACKS = 101  # 1 2 3 4 5 6 7 8 9 10 11 12 13 over turn wound animal hat farm doll, for each
TRACK_LENGTH = 20
COUNT = 241
