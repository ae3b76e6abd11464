"""A private Wi-Fi made of network namespaces. Nothing in it has a way to any other network.

Browsers announce themselves by multicast on every interface that they see, so no real link is ever
opened outside one of these. It needs no root: the namespaces belong to a user namespace.
"""

import os
import shlex
import shutil
import subprocess
import sys
from contextlib import ExitStack
from itertools import count

from haute_seat.places import CHECKOUT

_ROUTER = "10.77.0.1"
ORIGIN = f"http://{_ROUTER}:8000"
_PATH = f"{os.environ['PATH']}:/usr/sbin:/sbin"
# Says when it is in place, and holds its namespace until its input is closed.
_HOLD = ["sh", "-c", "echo; exec cat"]
_SERVE = f"""
import sys, threading
from haute_seat.places import SITE
from haute_seat.server import SiteServer
server = SiteServer(SITE, "{_ROUTER}", 8000)
threading.Thread(target=server.serve_forever, daemon=True).start()
print(flush=True)
sys.stdin.read()
"""


def why_not():
    """Why this machine can't make such a network, or None."""
    for tool in ("unshare", "nsenter", "ip", "tc"):
        if not shutil.which(tool, path=_PATH):
            return f"`{tool}` is missing (Linux only; on Debian, install util-linux and iproute2)"
    script = "ip link add wifi type bridge && ip link add name one type veth peer name two"
    trial = _run(["unshare", "--map-root-user", "--net", "sh", "-c", script], check=False)
    return f"the system refused: {trial.stderr.strip()}" if trial.returncode else None


def _run(command, check=True):
    environment = os.environ | {"PATH": _PATH}
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert not (check and done.returncode), done.stderr
    return done


class Node:
    """One device's place on the network."""

    def __init__(self, pid):
        self.pid = pid
        self.entry = ["nsenter", f"--target={pid}", "--user", "--net", "--preserve-credentials"]

    def shell(self, script):
        _run([*self.entry, "sh", "-ec", script])

    def silence(self):
        """As when a phone's screen locks: all that it sends is lost."""
        self.shell("tc qdisc add dev wlan root pfifo limit 0")

    def restore(self):
        self.shell("tc qdisc del dev wlan root")

    def launcher(self, program, folder):
        """A script that runs this program here. Playwright's pipes to it pass through."""
        script = folder / f"on-{self.pid}"
        script.write_text(f'#!/bin/sh\nexec {shlex.join([*self.entry, str(program)])} "$@"\n')
        script.chmod(0o755)
        return script


class Network(ExitStack):
    """Its router serves the built site at `ORIGIN`."""

    def __init__(self):
        super().__init__()
        self._numbers = count(2)
        self._router = Node(self._start(["unshare", "--map-root-user", "--net", *_HOLD]))
        # Left to itself, a bridge takes the lowest address of its ports, and so may change it when
        # a device is added. The browsers that are running would then lose the router for a minute.
        self._router.shell(
            "ip link add wifi address fe:77:00:00:00:01 type bridge mcast_snooping 0;"
            f"ip address add {_ROUTER}/24 dev wifi; ip link set wifi up"
        )
        self._start([*self._router.entry, sys.executable, "-c", _SERVE])

    def add(self, *, isolated=False):
        """Two `isolated` devices reach the router but not each other, as on a guest network."""
        number = next(self._numbers)
        node = Node(self._start([*self._router.entry, "unshare", "--net", *_HOLD]))
        self._router.shell(
            f"ip link add name port{number} type veth peer name wlan netns {node.pid};"
            f"ip link set port{number} master wifi up;"
            f"ip link set port{number} type bridge_slave isolated {'on' if isolated else 'off'}"
        )
        # Chromium drops its downloads if the network changes, as it would when IPv6 had settled.
        node.shell(
            "ip link set lo up; ip link set wlan addrgenmode none;"
            f"ip address add 10.77.0.{number}/24 dev wlan; ip link set wlan up;"
            f"ip route add default via {_ROUTER};"
            "until ip link show wlan | grep -q 'state UP'; do :; done"
        )
        return node

    def router_address(self):
        return _run([*self._router.entry, "ip", "-brief", "link", "show", "wifi"]).stdout.split()[2]

    def _start(self, command):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        process = self.enter_context(subprocess.Popen(command, cwd=CHECKOUT, **pipes))
        assert process.stdout.readline(), f"could not start {command}"
        return process.pid
