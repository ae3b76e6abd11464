"""What each card and template is called, and what it literally looks like."""

from web.text import LOCALES, has_text, text


def card_name(card: str) -> str:
    return _pattern_text(card, "name")


def card_description(card: str) -> str:
    return _pattern_text(card, "description")


def template_name(template: str) -> str:
    return text(f"plate.templates.{template}.name")


def template_description(template: str) -> str:
    return text(f"plate.templates.{template}.description")


def _pattern_text(card: str, part: str) -> str:
    for area in ("patterns", "pictures"):
        if (LOCALES / "en" / f"{area}.toml").exists() and has_text(f"{area}.{card}.{part}"):
            return text(f"{area}.{card}.{part}")
    return card  # UNTIL-PATTERNS-LAND
