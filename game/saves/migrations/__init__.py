"""Older formats, brought forward a version at a time. They mirror what was stored for good."""
