"""A show is a list of beats: the build-up, the pay-off, and then the score. See docs/show.md."""
