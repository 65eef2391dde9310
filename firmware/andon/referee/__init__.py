"""Games at the table: events in; actions, a picture and sounds out."""
