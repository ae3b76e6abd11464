"""Trendy's screens."""
