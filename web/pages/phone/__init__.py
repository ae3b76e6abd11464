"""What a phone shows besides the game itself."""
