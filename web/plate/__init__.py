"""Outfits as fashion plates: their geometry, their drawing and their words. No browser here."""
