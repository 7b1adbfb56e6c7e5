"""The addresses at which phones can reach this machine. Nothing is sent to find them."""

from collections.abc import Iterable
from ipaddress import IPv4Address, ip_network

import ifaddr

from tablefolk.server.settings import Settings

_VIRTUAL_STARTS = ("br-", "bridge", "cni", "lxc", "lxd", "ppp", "tap", "tun", "utun", "wg", "zt")
_VIRTUAL_PARTS = (
    *("docker", "flannel", "hamachi", "hyper-v", "ipsec", "nordlynx", "podman", "tailscale"),
    *("tunnel", "vbox", "veth", "virbr", "virtual", "vmnet", "vmware", "vpn", "wintun"),
    *("wireguard", "wsl", "zerotier"),
)
_HOME_NETWORKS = [ip_network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def base_urls(settings: Settings, port: int) -> list[str]:
    """The likeliest comes first."""
    if settings.public_url:
        return [settings.public_url]
    if settings.host in ("0.0.0.0", "::"):
        hosts = ranked(
            (adapter.nice_name, address.ip)
            for adapter in ifaddr.get_adapters()
            for address in adapter.ips
            if isinstance(address.ip, str)
        )
    else:
        hosts = [f"[{settings.host}]" if ":" in settings.host else settings.host]
    return [f"http://{host}:{port}" for host in hosts or ["localhost"]]


def ranked(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    """IPv4 addresses by their interfaces' names: the home network's before a VPN's."""

    def rank(interface: tuple[str, str]) -> tuple[bool, bool, int]:
        name, address = interface[0].lower(), IPv4Address(interface[1])
        virtual = name.startswith(_VIRTUAL_STARTS) or any(part in name for part in _VIRTUAL_PARTS)
        homes = [address in network for network in _HOME_NETWORKS]
        return address.is_link_local, virtual, [*homes, True].index(True)

    usable = [each for each in interfaces if not IPv4Address(each[1]).is_loopback]
    return list(dict.fromkeys(address for _, address in sorted(usable, key=rank)))
