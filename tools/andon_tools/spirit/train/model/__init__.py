"""A compiled model of the game, for training and nothing else.

Learning takes about a million games, and the firmware's rules play some twenty a second. This
plays thousands. `check` shows that it makes the same moves and describes them in the same way,
before each training and in the tests. Only its chance is rougher: it forgets which backs were in
the stack at a recycle, and that the two-player rules promise two dolls.
"""
