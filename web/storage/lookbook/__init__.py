"""The stored lookbook."""
