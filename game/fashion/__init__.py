"""Fashion Police: three modes over one wardrobe."""
