"""Commands that make pictures of the app: the contact sheet and the screenshots."""
