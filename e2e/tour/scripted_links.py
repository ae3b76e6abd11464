"""Links whose events the tour fires itself, so that it opens no real one. Also runs in the page."""

from web.runtime.device import CameraStatus


class _Link:
    def __init__(self, made=None):
        self.listener, self._made = lambda event, text: None, made

    def listen(self, listener):
        self.listener = listener

    def accept(self, answer):
        return self._made() if answer == "ANSWER" else "mistyped"

    def peer(self):
        return "0"

    def dial(self, *, afresh):
        pass

    def send(self, text):
        pass

    def close(self):
        self.__init__()


class ScriptedLinks:
    def __init__(self, device):
        self._device, self._links = device, []
        device.links.invite = device.links.answer = self._new_link
        device.links.stand_by = device.links.hold_answer = lambda *codes: _Link()
        vars(device.camera).pop("start_camera", None)

    def _new_link(self, code=""):
        self._links.append(_Link(self._new_link))
        return self._links[-1]

    def fire(self, event, text):
        """An event of the newest link, or "camera" and the state in which it is to start."""
        if event == "camera":
            after = self._device.clock.after
            self._device.camera.start_camera = lambda front, on_change, on_code: after(
                0, lambda: on_change(CameraStatus(text))
            )
        else:
            self._links[-1].listener(event, text)
