//! The addresses at which phones might reach this machine.

use std::net::{IpAddr, Ipv4Addr};

/// How the names of adapters begin that lead to containers, virtual machines or a VPN.
const VIRTUAL: [&str; 10] =
    ["docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "tun", "utun", "wg", "tailscale"];

/// This machine's addresses on private networks, the likeliest first, and last its loopback address.
/// A public address is left out, so that no default opens a game to the internet.
pub fn local_addresses() -> Vec<IpAddr> {
    let private = |adapter: if_addrs::Interface| {
        let IpAddr::V4(ip) = adapter.ip() else { return None };
        let is_virtual = VIRTUAL.iter().any(|name| adapter.name.to_lowercase().starts_with(name));
        // Home routers and hotspots mostly hand out 192.168, and offices 10.
        let rank = [192, 10, 172].iter().position(|&first| first == ip.octets()[0]);
        (ip.is_private() || ip.is_link_local()).then_some((is_virtual, rank.unwrap_or(3), ip))
    };
    let mut found: Vec<_> =
        if_addrs::get_if_addrs().into_iter().flatten().filter_map(private).collect();
    found.sort_unstable();
    found.into_iter().map(|(.., ip)| ip).chain([Ipv4Addr::LOCALHOST]).map(IpAddr::V4).collect()
}
