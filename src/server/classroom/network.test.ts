import { expect, test } from 'vitest';
import { clientAddress, localAddress, networkOf } from './network.ts';

const adapter = (address: string, internal = false) => [{ address, internal, family: 'IPv4' }];

test("cards point at a real adapter's address", () => {
  const offline = { lo: adapter('127.0.0.1', true), eth1: adapter('169.254.3.4') };
  const virtual = { ...offline, docker0: adapter('172.17.0.1'), 'vEthernet (WSL)': adapter('172.20.0.1') };
  expect(localAddress(offline)).toBeUndefined();
  expect(localAddress({ ...virtual, eth0: adapter('192.0.2.9') })).toBe('192.0.2.9');
  expect(localAddress({ ...virtual, eth0: adapter('192.0.2.9'), 'Wi-Fi': adapter('10.1.2.3') })).toBe('10.1.2.3');
});

test.each([
  ['::ffff:192.0.2.1', undefined, 0, '192.0.2.1'],
  ['192.0.2.1', '198.51.100.1', 0, '192.0.2.1'],
  ['127.0.0.1', undefined, 1, '127.0.0.1'],
  ['127.0.0.1', 'made-up, 198.51.100.1:5555', 1, '198.51.100.1'],
  ['127.0.0.1', 'made-up, [2001:db8::1]:5555, 192.0.2.1', 2, '2001:db8::1'],
])('a call from %s, forwarded for %s by %i proxies, is from %s', (peer, forwardedFor, proxies, client) => {
  expect(clientAddress(peer, forwardedFor, proxies)).toBe(client);
});

test('the addresses of one IPv6 network count as one', () => {
  expect(['2001:db8::1', '2001:db8:0:0:1:2:3:4', '2001:db8::7:1:2:3:4', '192.0.2.1'].map(networkOf)).toEqual([
    '2001:db8:0:0',
    '2001:db8:0:0',
    '2001:db8:0:7',
    '192.0.2.1',
  ]);
});
