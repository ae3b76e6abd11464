"""Plays the other end of a link, so that the tour opens no real one. It also runs in the page."""

from web.runtime.device import CameraStatus


class _Link:
    def __init__(self):
        self.listener = lambda event, text: None

    def listen(self, listener):
        self.listener = listener

    def accept(self, answer):
        return "" if answer == "ANSWER" else "mistyped"

    def spare(self):
        return _Link()

    def picture(self):
        dark = ((x, y) for x in range(4, 45) for y in range(4, 45) if (x * y + x // 3) % 5 < 2)
        return 49, "".join(f"M{x} {y}h1v1h-1z" for x, y in dark)

    def send(self, text):
        pass

    def close(self):
        self.__init__()


class FarEnd:
    def __init__(self, device):
        self._device, self._links = device, []
        device.links.invite = device.links.answer = self._new_link
        vars(device.camera).pop("start_camera", None)

    def _new_link(self, code=""):
        self._links.append(_Link())
        return self._links[-1]

    def act(self, event, text):
        """An event of the newest link, or "camera" and the state in which it is to start."""
        if event == "camera":
            after = self._device.clock.after
            self._device.camera.start_camera = lambda front, on_change, on_code: after(
                0, lambda: on_change(CameraStatus(text))
            )
        else:
            self._links[-1].listener(event, text)
