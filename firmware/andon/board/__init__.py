"""The hardware as a whole: drivers in, events out; a picture in, drivers out."""
