"""Samurai Spirit at the table.

`referee.Referee` plays by knob and buttons, and `touches.CardReferee` by the card slots as well.
"""
