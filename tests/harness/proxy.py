"""Plays the part of a proxy, so that a client on loopback can come from any address."""

import ipaddress
import struct

PROXY = "127.0.0.9"
SIGNATURE = b"\r\n\r\n\x00\r\nQUIT\n"


def header(address):
    """A PROXY protocol v2 header for a TCP connection from `address`."""
    source = ipaddress.ip_address(address)
    body = source.packed + bytes(len(source.packed)) + struct.pack("!HH", 50000, 4653)
    family = 0x11 if source.version == 4 else 0x21
    return SIGNATURE + struct.pack("!BBH", 0x21, family, len(body)) + body


def connect_from(server, address, tls=True):
    """For a server started with `--proxy PROXY`."""
    return server.connect(tls=tls, preamble=header(address), source=PROXY)
