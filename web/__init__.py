"""The app: screens, the editor and storage, in Python."""
