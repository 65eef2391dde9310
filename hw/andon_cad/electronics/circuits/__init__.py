"""One function for each part of the circuit, shared by the real boards and the trial piece."""
