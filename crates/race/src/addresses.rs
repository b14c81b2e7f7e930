//! The addresses at which others can reach this machine, with the likeliest first.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};

/// One IPv4 address of one of this machine's network interfaces.
#[derive(Clone, Copy)]
struct Interface {
    ip: Ipv4Addr,
    /// A bridge that has no container on it is not running, and nor is an unplugged cable.
    is_running: bool,
    /// The interface leads to one other machine, as a VPN's does, and not to a local network.
    is_tunnel: bool,
}

/// Returns the addresses at which a socket that is `bound` can be reached. A wildcard is no use to
/// a guest, so it stands for this machine's own addresses.
pub(crate) fn reachable_as(bound: SocketAddr) -> Vec<SocketAddr> {
    if !bound.ip().is_unspecified() {
        return vec![bound];
    }
    let ranked = likeliest_first(own_interfaces(), default_route());
    ranked.into_iter().map(|ip| SocketAddr::new(ip.into(), bound.port())).collect()
}

/// Ranks the interfaces. `default_route` is this machine's address on that route. The result is
/// never empty.
fn likeliest_first(mut interfaces: Vec<Interface>, default_route: Option<IpAddr>) -> Vec<Ipv4Addr> {
    interfaces.retain(|interface| !interface.ip.is_loopback());
    if interfaces.is_empty() {
        return vec![Ipv4Addr::LOCALHOST];
    }
    interfaces.sort_by_key(|interface| {
        let is_default = default_route == Some(interface.ip.into());
        let is_idle = !is_default && (!interface.is_running || interface.ip.is_link_local());
        let is_home_network = interface.ip.octets().starts_with(&[192, 168]);
        // A VPN may take the default route, but a phone in the same room is not on the VPN.
        (is_idle, interface.is_tunnel, !is_default, !is_home_network)
    });
    interfaces.iter().map(|interface| interface.ip).collect()
}

/// Returns this machine's address on its default route. Nothing is sent: connecting a UDP socket
/// only makes the system choose a route.
fn default_route() -> Option<IpAddr> {
    /// This address is reserved for documentation, so no network has a route of its own to it.
    const ELSEWHERE: (Ipv4Addr, u16) = (Ipv4Addr::new(203, 0, 113, 1), 9);

    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect(ELSEWHERE).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

#[cfg(not(target_family = "wasm"))]
fn own_interfaces() -> Vec<Interface> {
    let listed = if_addrs::get_if_addrs()
        .inspect_err(|error| log::warn!("listing this machine's addresses: {error}"));
    let with_ipv4 = |interface: &if_addrs::Interface| {
        let IpAddr::V4(ip) = interface.ip() else { return None };
        Some(Interface { ip, is_running: interface.is_oper_up(), is_tunnel: interface.is_p2p })
    };
    listed.unwrap_or_default().iter().filter_map(with_ipv4).collect()
}

#[cfg(target_family = "wasm")]
fn own_interfaces() -> Vec<Interface> {
    Vec::new()
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn running(ip: [u8; 4]) -> Interface {
        let ip = Ipv4Addr::new(ip[0], ip[1], ip[2], ip[3]);
        Interface { ip, is_running: true, is_tunnel: false }
    }

    const LOOPBACK: Interface = running([127, 0, 0, 1]);
    const OFFICE: Interface = running([10, 1, 2, 3]);
    const HOME: Interface = running([192, 168, 1, 20]);
    const SELF_ASSIGNED: Interface = running([169, 254, 7, 7]);
    const IDLE_BRIDGE: Interface = Interface { is_running: false, ..running([192, 168, 122, 1]) };
    const TUNNEL: Interface = Interface { is_tunnel: true, ..running([192, 168, 99, 2]) };

    #[track_caller]
    fn check(interfaces: &[Interface], default_route: Option<Interface>, expected: &[Interface]) {
        let ranked = likeliest_first(interfaces.to_vec(), default_route.map(|it| it.ip.into()));
        assert_eq!(ranked, Vec::from_iter(expected.iter().map(|interface| interface.ip)));
    }

    #[test]
    fn the_default_route_comes_first() {
        let all = [LOOPBACK, IDLE_BRIDGE, TUNNEL, HOME, OFFICE];
        check(&all, Some(OFFICE), &[OFFICE, HOME, TUNNEL, IDLE_BRIDGE]);
    }

    #[test]
    fn a_tunnel_with_the_default_route_comes_after_a_local_network() {
        check(&[IDLE_BRIDGE, TUNNEL, OFFICE], Some(TUNNEL), &[OFFICE, TUNNEL, IDLE_BRIDGE]);
    }

    #[test]
    fn with_no_default_route_a_home_network_comes_first() {
        check(&[SELF_ASSIGNED, OFFICE, HOME], None, &[HOME, OFFICE, SELF_ASSIGNED]);
    }

    #[test]
    fn a_machine_on_no_network_has_only_loopback() {
        check(&[LOOPBACK], None, &[LOOPBACK]);
        check(&[], None, &[LOOPBACK]);
    }
}
