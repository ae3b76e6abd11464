"""Games that are being played on this device. The app owns them, and pages only look at them."""
