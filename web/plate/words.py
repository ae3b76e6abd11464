"""What each card and template is called, and what it literally looks like."""

from web.text import has_text, text


def card_name(card: str) -> str:
    return _pattern_text(card, "name")


def card_description(card: str) -> str:
    return _pattern_text(card, "description")


def template_name(template: str) -> str:
    return text(f"plate.templates.{template}.name")


def template_description(template: str) -> str:
    return text(f"plate.templates.{template}.description")


def _pattern_text(card: str, part: str) -> str:
    area = "patterns" if has_text(f"patterns.{card}.{part}") else "pictures"
    return text(f"{area}.{card}.{part}")
