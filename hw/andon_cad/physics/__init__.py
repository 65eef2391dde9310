"""What can be known of the board by calculation."""
