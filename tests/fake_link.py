"""A stand-in for WebRTC: links between fake devices, which take time, and can be silenced."""

import itertools

# Browsers give a link up after about this much silence.
_GIVES_UP_MS = 30_000


class FakeWifi:
    def __init__(self, latency=20):
        self.latency, self.codes, self.links = latency, {}, []
        self.silenced, self.keeps_devices_apart, self.allows_edits = set(), False, True
        self.fingerprints = {}
        self._numbers = itertools.count()

    def code_for(self, link):
        code = f"CODE{next(self._numbers)}"
        self.codes[code] = link
        return code

    def reaches(self, one, other):
        return not self.keeps_devices_apart and not {one, other} & self.silenced

    def unplug(self, device):
        """As when its page is reloaded: the other ends only find that it has gone silent."""
        self.silenced.add(device)

    def close_sockets(self, device):
        """As iOS does to a page that sleeps. A held answer has no sockets yet."""
        for link in self.links:
            link.is_dead |= link.device is device and not link.is_held


class _Source:
    def __init__(self, device):
        self.device, self.wifi, self.is_closed, self._listener = device, device.wifi, False, None
        self.is_dead = self.is_held = False
        if self.wifi is None:
            self._tell("closed", "unsupported")
        else:
            self.wifi.links.append(self)

    def listen(self, listener):
        self._listener = listener

    def _publish(self):
        if self.wifi:
            self._tell("ready", self.wifi.code_for(self))
        return self

    def _tell(self, event, text):
        def tell():
            if not self.is_closed:
                self.is_closed = event == "closed"
                self._listener(event, text)

        self.device.after(0, tell)


class FakeInvitation(_Source):
    other_end = None

    def __init__(self, device):
        super().__init__(device)
        self.offers_left = 6
        self._publish()

    def accept(self, answer):
        other = self.wifi and self.wifi.codes.get(answer)
        if not isinstance(other, FakeLink):
            return "mistyped"
        if other.offer is not self or not self.offers_left:
            return "other_invitation"
        self.offers_left -= 1
        if self.offers_left == 2:
            self.go_stale()
        link = FakeLink(self.device)
        link.is_dead = self.is_dead
        link._connect(other)
        return link

    def go_stale(self):
        self._tell("stale", "")

    def close(self):
        self.is_closed = True


class FakeLink(_Source):
    """`sent` is every text that it was given. A browser's store stands for its certificate."""

    def __init__(self, device):
        super().__init__(device)
        self.other_end, self.offer, self.sent = None, None, []
        self._only_for, self._queue, self._stuck_for = None, [], 0

    def answer(self, invitation):
        self.offer = self.wifi and self.wifi.codes.get(invitation)
        if not isinstance(self.offer, FakeInvitation):
            self._tell("closed", "mistyped")
        return self._publish()

    def stand_by(self):
        return self._publish()

    def hold_answer(self, offer, answer):
        self.offer = self.wifi and self.wifi.codes.get(offer)
        self._needs_edit, self.is_held = bool(answer), True
        return self if answer else self._publish()

    def accept(self, answer):
        self._only_for = self.wifi.codes[answer].device.store

    def dial(self, *, afresh):
        if not self.offer:
            return
        self.is_held = False
        self.is_dead &= not (afresh and self.wifi.allows_edits)
        if self._needs_edit and not self.wifi.allows_edits:
            self._tell("closed", "unsupported")
        elif self.offer._only_for is self.device.store and self._reaches(self.offer):
            self.offer._connect(self)

    def peer(self):
        return self.wifi.fingerprints.setdefault(
            self.other_end.device.store, str(len(self.wifi.fingerprints))
        )

    def send(self, text):
        self.sent.append(text)
        self._post("message", text)

    def close(self):
        if self.other_end:
            self._post("closed", "lost")
        self.is_closed = True

    def _reaches(self, other):
        return self.wifi.reaches(self.device, other.device) and not (self.is_dead or other.is_dead)

    def _connect(self, other):
        if self.other_end or other.other_end or self.is_closed or other.is_closed:
            return
        if not self._reaches(other):
            self.device.after(500, lambda: self._connect(other))
            return
        self.other_end, other.other_end = other, self
        self._tell("open", "")
        other._tell("open", "")

    def _post(self, *event):
        if not self.is_closed:
            self._queue.append(event)
            if len(self._queue) == 1:
                self.device.after(self.wifi.latency, self._flush)

    def _flush(self):
        if self._reaches(self.other_end):
            waiting, self._queue, self._stuck_for = self._queue, [], 0
            for event in waiting:
                self.other_end._tell(*event)
        elif self._stuck_for < _GIVES_UP_MS:
            self._stuck_for += 500
            self.device.after(500, self._flush)
        else:
            self._tell("closed", "lost")
            self.other_end._tell("closed", "lost")
