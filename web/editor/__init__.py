"""The outfit editor. All of it is pure: `web.browser.pointers` feeds it touches."""

from web.editor.editor import Editor

__all__ = ["Editor"]
