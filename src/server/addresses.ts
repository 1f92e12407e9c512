import { isIPv6, type AddressInfo } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';

const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|vmnet|vboxnet|utun|tun|tap|wg|zt|tailscale)|virtual|vmware|vpn|nordlynx|wireguard|zerotier|hamachi|mullvad|warp/i;
/** Windows calls a virtual adapter "Ethernet 2". These are VirtualBox's, VMware's and Hyper-V's, and a tunnel's, which has none. */
const VIRTUAL_MAC = /^(0a:00:27|00:50:56:c0|00:15:5d|00:00:00:00:00:00)/i;
const WIRELESS = /^(wl|wi-?fi|en0$)/i;

export interface Addresses {
  /** For a browser on this machine. */
  local: string;
  /** For other devices, likeliest first. */
  network: string[];
}

/** Home Wi-Fi first, and the adapters of VPNs and virtual machines last. */
function unlikeliness(adapter: string, { address, mac }: NetworkInterfaceInfo): number {
  if (VIRTUAL.test(adapter) || VIRTUAL_MAC.test(mac) || /^(169\.254\.|192\.168\.56\.1$)/.test(address)) return 3;
  if (WIRELESS.test(adapter)) return 0;
  return address.startsWith('192.168.') ? 1 : 2;
}

export function addressesOf(
  { address, port }: AddressInfo,
  adapters: ReturnType<typeof networkInterfaces> = networkInterfaces(),
): Addresses {
  const url = (host: string): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
  if (address !== '::' && address !== '0.0.0.0') {
    const isLoopback = address === '::1' || address.startsWith('127.');
    return { local: url(address), network: isLoopback ? [] : [url(address)] };
  }
  const network = Object.entries(adapters)
    .flatMap(([adapter, infos = []]) => infos.map((info) => ({ ...info, rank: unlikeliness(adapter, info) })))
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .toSorted((one, other) => one.rank - other.rank);
  return { local: url('localhost'), network: network.map((info) => url(info.address)) };
}
