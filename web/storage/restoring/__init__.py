"""Opening a backup. Each kind of document has a module that says how two copies merge.

Merging twice changes nothing more, and two devices that swap backups end up alike.
"""
