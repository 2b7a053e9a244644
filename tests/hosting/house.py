"""A house behind a real NAT, and a guest outside it, made of network namespaces.

Nothing leaves them. miniupnpd refuses the blocks that are set aside for examples, so the outside
has addresses that look public.
"""

import contextlib
import subprocess

from harness.network import Computer, running
from harness.programs import wait_until

PUBLIC, GUEST = "11.46.53.1", "11.46.53.2"
GATEWAY, HOST = "192.168.46.1", "192.168.46.2"

FIREWALL = """
table inet filter {
    chain miniupnpd {}
    chain prerouting_miniupnpd {}
    chain postrouting_miniupnpd {}
    chain forward {
        type filter hook forward priority 0; policy drop;
        ct state established,related accept
        iifname lan accept
        jump miniupnpd
    }
    chain prerouting { type nat hook prerouting priority -100; jump prerouting_miniupnpd; }
    chain postrouting {
        type nat hook postrouting priority 100
        jump postrouting_miniupnpd
        oifname wan masquerade
    }
}
"""

DAEMON = """
ext_ifname=wan
listening_ip=lan
enable_upnp={upnp}
enable_natpmp={natpmp}
secure_mode=yes
uuid=46534653-4653-4653-4653-465346534653
upnp_table_name=filter
upnp_nat_table_name=filter
{rules}
"""


class House:
    def __init__(self, folder):
        self.host = Computer(folder / "host", HOST)
        self.router = Computer(folder / "router", PUBLIC)
        self.guest = Computer(folder / "guest", GUEST)
        self.router.wire_to(self.guest)
        self.router.run("ip link set lan down; ip link set lan name wan; ip link set wan up")
        self.router.plug_into(self.host)
        (self.router.folder / "firewall").write_text(FIREWALL)
        self.router.run(
            f"ip address add {GATEWAY}/24 dev lan; nft -f {self.router.folder}/firewall\n"
            "echo 1 >/proc/sys/net/ipv4/ip_forward"
        )
        self.host.run(f"ip address add {HOST}/24 dev lan; ip route add default via {GATEWAY}")

    def close(self):
        for computer in self.host, self.router, self.guest:
            computer.close()

    def move_to(self, address):
        """Gives the router another outside address."""
        self.router.run(f"ip address flush dev wan; ip address add {address}/24 dev wan")
        self.router.address = address

    @contextlib.contextmanager
    def miniupnpd(self, *protocols, rules="allow 1024-65535 192.168.46.0/24 1024-65535"):
        """Like a router that is switched off, it takes its forwardings with it when it ends."""
        folder = self.router.folder
        switches = {each: "yes" if each in protocols else "no" for each in ("upnp", "natpmp")}
        (folder / "miniupnpd.conf").write_text(DAEMON.format(rules=rules, **switches))
        # With no syslog it writes to the console, which can be slow enough to stall the machine.
        script = "mount --bind /dev/null /dev/console; exec miniupnpd -d -f miniupnpd.conf -P pid"
        command = ["unshare", "--mount", "sh", "-ec", script]
        with contextlib.ExitStack() as stack:
            log = stack.enter_context((folder / "log").open("w"))
            with self.router.seat():
                stack.enter_context(running(*command, cwd=folder, stdout=log, stderr=log))
            port = ":5351" if "natpmp" in protocols else ":1900"
            wait_until(lambda: port in self._on_router("ss -Hlun"), "miniupnpd to listen")
            yield
        self.router.run(
            "nft flush chain inet filter miniupnpd\n"
            "nft flush chain inet filter prerouting_miniupnpd"
        )

    def _on_router(self, command):
        with self.router.seat():
            return subprocess.check_output(command.split(), text=True)

    @property
    def forwardings(self):
        """The rules by which the router's kernel forwards ports."""
        chain = self._on_router("nft list chain inet filter prerouting_miniupnpd")
        return [line.strip() for line in chain.splitlines() if "dnat" in line]

    @property
    def router_log(self):
        return (self.router.folder / "log").read_text()
