"""Builds the static site. It needs the checkout, Node and pip, and is not part of the wheel."""
