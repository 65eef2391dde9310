"""The scenario language: what hands do, one a line."""
