"""What passes between the board and a screen: events come in, and a picture goes out."""
