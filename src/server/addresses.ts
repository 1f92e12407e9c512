import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vmnet|vboxnet|utun|tun|tap|wg|zt|tailscale)|virtual|vmware|vpn/i;

export interface Addresses {
  /** For a browser on this machine. */
  local: string;
  /** For other devices, likeliest first. */
  network: string[];
}

/** Home Wi-Fi first, and the adapters of VPNs and virtual machines last. */
function unlikeliness(adapter: string, address: string): number {
  if (VIRTUAL.test(adapter) || address.startsWith('169.254.')) return 2;
  return address.startsWith('192.168.') ? 0 : 1;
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
    .flatMap(([adapter, infos = []]) => infos.map((info) => ({ ...info, rank: unlikeliness(adapter, info.address) })))
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .toSorted((one, other) => one.rank - other.rank);
  return { local: url('localhost'), network: network.map((info) => url(info.address)) };
}
