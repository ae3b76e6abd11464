"""A phone that has been invited to a tablet's table."""
