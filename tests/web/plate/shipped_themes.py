"""Every theme that comes with the app: the cards', and the packs' as a game holds them."""

from game.fashion.themes import Theme, own_themes
from game.fashion.wardrobe import THEME_OF
from web.words.shipped import SHIPPED, shipped_themes

CARD_THEMES = [Theme(name) for name in THEME_OF.values()]
PACK_THEMES = [
    Theme(words, own=True) for pack in SHIPPED for words in own_themes(shipped_themes(pack))
]
THEMES = CARD_THEMES + PACK_THEMES
