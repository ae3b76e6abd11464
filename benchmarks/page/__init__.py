"""How quick the page is, in Chromium. Run it with `make bench`; see docs/performance.md."""
