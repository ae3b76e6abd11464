"""The arena: Trendy's bots, and anyone's own, against each other."""
