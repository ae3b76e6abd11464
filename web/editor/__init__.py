"""The outfit editor. All of it is pure: `web.browser.pointers` feeds it touches."""
