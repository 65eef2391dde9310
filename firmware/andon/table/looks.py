"""How a light can look. No meaning rests on colour alone: each has its place or its rhythm."""

# Rhythms, as the beats of a bar of eight on which a light is bright. On the others it is dim,
# never dark, so that a glance at any moment finds it.
STEADY = 0b11111111
PULSE = 0b00001111
BLINK = 0b00110011
FLICKER = 0b00010001
BEAT_MS = 125

COLOURS = [0x000000]  # 0xrrggbb at full brightness
RHYTHMS = [STEADY]


def look(colour: int, rhythm: int = STEADY) -> int:
    """The number that a picture holds for that look. There is room for 255 different ones."""
    for number, known in enumerate(zip(COLOURS, RHYTHMS)):
        if known == (colour, rhythm):
            return number
    COLOURS.append(colour)
    RHYTHMS.append(rhythm)
    return len(COLOURS) - 1


DARK = 0

# Hollows
ONE_DIE = look(0x00FF40)
BOTH_DICE = look(0x00A0FF, PULSE)
INSTEAD = look(0xB060FF, FLICKER)
RE_ENTER = look(0xFFB000)
MOVABLE = look(0xC0C0C0)
LIFT = look(0xFF1000, BLINK)
FILL = look(0xFFD890)
IN_QUESTION = look(0xFFB000, PULSE)
GOOD = ONE_DIE
DOUBTFUL = IN_QUESTION
BAD = LIFT
BEST_MARBLE = look(0x00FF40, BLINK)

# Dice, turn and score
PIP = look(0xFFE0B0)
PIP_ENTERING = look(0xFFE0B0, PULSE)
TURN = look(0xFFE0B0)
POINT = look(0xFF9000)
POINT_DUE = look(0xFF9000, BLINK)
WINNER = look(0xFFC000, PULSE)

FAULT = look(0xFF0000, FLICKER)
