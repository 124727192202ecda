import { BlockList } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';

/** Adapters of containers, virtual machines and VPNs, which a phone can seldom reach. */
const VIRTUAL_NAME =
  /^(docker|br-|veth|virbr|lxc|lxd|podman|cni|vmnet|vboxnet|bridge|u?tun|tap|wg|zt|ppp|ipsec)|virtual|vmware|vpn|wsl|tailscale|zerotier|hamachi|bluetooth|\*/i;
/** Windows calls most adapters "Ethernet 2", so only the hardware address tells. */
const VIRTUAL_HARDWARE = /^(00:00:00|0a:00:27|00:50:56|00:15:5d|00:1c:42|02:42|00:ff)/i;
const WIRELESS_NAME = /^(wl|wi-?fi|en0$)/i;

const PRIVATE = new BlockList();
PRIVATE.addSubnet('10.0.0.0', 8);
PRIVATE.addSubnet('172.16.0.0', 12);
PRIVATE.addSubnet('192.168.0.0', 16);
// Some hotels and campuses number their guests from the carriers' range.
PRIVATE.addSubnet('100.64.0.0', 10);

function unlikeliness(name: string, { address, mac }: NetworkInterfaceInfo): number {
  const isVirtual = VIRTUAL_NAME.test(name) || VIRTUAL_HARDWARE.test(mac);
  return (isVirtual ? 4 : 0) + (WIRELESS_NAME.test(name) ? 0 : 2) + (address.startsWith('192.168.') ? 0 : 1);
}

/** This computer's addresses on local networks, the likeliest for a phone first. None that the internet can reach. */
export function lanAddresses(adapters = networkInterfaces()): string[] {
  const ranked = Object.entries(adapters)
    .flatMap(([name, infos = []]) =>
      infos
        .filter(({ family, internal, address }) => family === 'IPv4' && !internal && PRIVATE.check(address))
        .map((info) => ({ address: info.address, rank: unlikeliness(name, info) })),
    )
    .sort((one, other) => one.rank - other.rank);
  return [...new Set(ranked.map(({ address }) => address))];
}
