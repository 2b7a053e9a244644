"""Two computers and a cable, made of network namespaces. Nothing leaves them. Needs root."""

import contextlib
import ctypes
import os
import socket
import subprocess

from harness.programs import PATIENCE_SECONDS, wait_until

CLONE_NEWNET = 0x40000000
LIBC = ctypes.CDLL(None, use_errno=True)

BUS_CONFIG = """<busconfig>
  <type>system</type>
  <listen>{address}</listen>
  <policy context="default">
    <allow user="*"/><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
  </policy>
</busconfig>
"""


@contextlib.contextmanager
def running(*command, **options):
    """Runs a program for the length of the block."""
    process = subprocess.Popen(list(map(str, command)), **{"stdin": subprocess.DEVNULL, **options})
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


@contextlib.contextmanager
def reserved_port():
    """A port that is free in IPv4 and IPv6, which only a program that is told of it can take."""
    with socket.socket(socket.AF_INET6) as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        holder.bind(("::", 0))
        yield holder.getsockname()[1]


def is_listening(address):
    with contextlib.suppress(ConnectionRefusedError), socket.create_connection(address):
        return True


def _enter(namespace):
    assert LIBC.setns(namespace, CLONE_NEWNET) == 0, os.strerror(ctypes.get_errno())


class Computer:
    """Inside `with computer.seat():`, new sockets and programs are on this computer."""

    def __init__(self, folder, address):
        folder.mkdir()
        self.folder, self.address = folder, address
        self.bus = {"DBUS_SYSTEM_BUS_ADDRESS": f"unix:abstract={folder.name}-bus"}
        here = os.open("/proc/thread-self/ns/net", os.O_RDONLY)
        assert LIBC.unshare(CLONE_NEWNET) == 0, "these tests need root"
        self.namespace = os.open("/proc/thread-self/ns/net", os.O_RDONLY)
        _enter(here)
        os.close(here)
        self.run("ip link set lo up")

    def close(self):
        os.close(self.namespace)

    @contextlib.contextmanager
    def seat(self):
        here = os.open("/proc/thread-self/ns/net", os.O_RDONLY)
        _enter(self.namespace)
        try:
            yield
        finally:
            _enter(here)
            os.close(here)

    def run(self, script):
        with self.seat():
            subprocess.run(["sh", "-ec", script], check=True)

    def dial(self, other):
        with self.seat():
            return socket.create_connection((other.address, 4653), PATIENCE_SECONDS)

    def plug_into(self, other):
        there = f"/proc/{os.getpid()}/fd/{other.namespace}"
        self.run(f"ip link add lan type veth peer name lan netns {there}")
        for end in (self, other):
            end.run("echo 0 >/proc/sys/net/ipv6/conf/lan/accept_dad; ip link set lan up")
        # A link gets its IPv6 address a moment later, and Chromium drops what it is loading then.
        for end in (self, other):
            wait_until(end.has_settled, "the link to settle")

    def has_settled(self):
        with self.seat():
            return b"fe80:" in subprocess.check_output("ip address show lan -tentative".split())

    def wire_to(self, other):
        self.plug_into(other)
        for end in (self, other):
            end.run(f"ip address add {end.address}/24 dev lan")

    @contextlib.contextmanager
    def unplugged(self):
        """Packets vanish both ways, and neither end is told."""
        self.run(
            "nft add table inet cut\n"
            "nft 'add chain inet cut in { type filter hook input priority 0; }'\n"
            "nft 'add chain inet cut out { type filter hook postrouting priority 0; }'\n"
            "nft add rule inet cut in iifname lan drop\n"
            "nft add rule inet cut out oifname lan drop"
        )
        yield
        self.run("nft delete table inet cut")

    @contextlib.contextmanager
    def message_bus(self):
        config = self.folder / "bus.conf"
        config.write_text(BUS_CONFIG.format(address=self.bus["DBUS_SYSTEM_BUS_ADDRESS"]))
        command = ["dbus-daemon", "--nofork", "--print-address", f"--config-file={config}"]
        with contextlib.ExitStack() as stack:
            with self.seat():
                bus = stack.enter_context(running(*command, stdout=subprocess.PIPE))
            with bus.stdout:
                assert bus.stdout.readline()
                yield

    @contextlib.contextmanager
    def avahi(self):
        """Needs the message bus. It gets a /run of its own, where it keeps its lock."""
        config, log = self.folder / "avahi.conf", self.folder / "avahi.log"
        config.write_text(f"[server]\nhost-name={self.folder.name}\nallow-interfaces=lan\n")
        script = f"mount -t tmpfs none /run; exec avahi-daemon --no-chroot -f {config}"
        with contextlib.ExitStack() as stack:
            errors = stack.enter_context(log.open("w"))
            with self.seat():
                options = {"env": {**os.environ, **self.bus}, "stderr": errors}
                stack.enter_context(running("unshare", "--mount", "sh", "-ec", script, **options))
            wait_until(lambda: "startup complete" in log.read_text(), "Avahi to start")
            yield
