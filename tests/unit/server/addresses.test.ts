import type { NetworkInterfaceInfo } from 'node:os';
import { expect, test } from 'vitest';
import { addressesOf } from '../../../src/server/addresses.ts';

const card = (address: string, fields: object = {}) =>
  ({ address, family: 'IPv4', internal: false, ...fields }) as NetworkInterfaceInfo;

test.each([
  ['Ethernet 2', '192.168.56.1', '0a:00:27:00:00:0c'],
  ['Ethernet 3', '192.168.99.1', '0a:00:27:00:00:0d'],
  ['NordLynx', '10.5.0.2', '00:00:00:00:00:00'],
])('Wi-Fi and a real cable both come before Windows’ “%s”', (name, address, mac) => {
  const adapters = { [name]: [card(address, { mac })], Ethernet: [card('10.1.0.9')], 'Wi-Fi': [card('10.0.0.7')] };
  const { network } = addressesOf({ address: '::', port: 80, family: '' }, adapters);
  expect(network.map((url) => new URL(url).hostname)).toEqual(['10.0.0.7', '10.1.0.9', address]);
});

const ADAPTERS = {
  lo: [card('127.0.0.1', { internal: true })],
  docker0: [card('172.17.0.1')],
  eth0: [card('10.0.0.5'), card('fe80::1', { family: 'IPv6' })],
  wlan0: [card('192.168.1.20')],
};

test.each([
  ['::', 'localhost', ['192.168.1.20', '10.0.0.5', '172.17.0.1']],
  ['0.0.0.0', 'localhost', ['192.168.1.20', '10.0.0.5', '172.17.0.1']],
  ['10.0.0.5', '10.0.0.5', ['10.0.0.5']],
  ['127.0.0.1', '127.0.0.1', []],
  ['::1', '[::1]', []],
])('listening on %s, this machine uses %s and tablets try %j', (address, local, network) => {
  const url = (host: string): string => `http://${host}:4747/`;
  expect(addressesOf({ address, port: 4747, family: '' }, ADAPTERS)).toEqual({
    local: url(local),
    network: network.map(url),
  });
});
