"""Advice for Samurai Spirit."""
