import { isIPv6 } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';

type Interfaces = NodeJS.Dict<NetworkInterfaceInfo[]>;

const VIRTUAL =
  /^(?:docker|br-|veth|virbr|vmnet|vboxnet|bridge|utun|tun|tap|wg|tailscale|zt)|vethernet|virtual|vmware|vpn/i;
const PRIVATE = /^(?:10\.|192\.168\.|172\.(?:1[6-9]|2\d|3[01])\.)/;
const INTERFACES_KEPT_MS = 5000;

let latest: { interfaces: Interfaces; at: number } | undefined;

/** A laptop moves between networks while it serves. Asking the system is too slow to do for every request. */
export function currentInterfaces(): Interfaces {
  if (!latest || performance.now() - latest.at > INTERFACES_KEPT_MS) {
    latest = { interfaces: readInterfaces(), at: performance.now() };
  }
  return latest.interfaces;
}

function readInterfaces(): Interfaces {
  try {
    return networkInterfaces();
  } catch {
    // Some sandboxes forbid the question.
    return {};
  }
}

/** This computer's likeliest address on the school's network: a real adapter's, and private if there is a choice. */
export function localAddress(interfaces: Interfaces): string | undefined {
  return Object.entries(interfaces)
    .flatMap(([name, entries = []]) =>
      entries
        .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
        .map(({ address }) => ({ address, doubt: 2 * Number(VIRTUAL.test(name)) + Number(!PRIVATE.test(address)) })),
    )
    .sort((a, b) => a.doubt - b.doubt)[0]?.address;
}

export function isOwnAddress(address: string, interfaces: Interfaces): boolean {
  return Object.values(interfaces).some((entries) => entries?.some((entry) => entry.address === address));
}

/** Each proxy adds whoever called it to `X-Forwarded-For`. Anything before the first proxy's entry could be made up. */
export function clientAddress(peer: string, forwardedFor: string | undefined, proxies: number): string {
  const hops = [...(forwardedFor?.split(',') ?? []), peer];
  const hop = (hops[Math.max(0, hops.length - 1 - proxies)] ?? peer).trim();
  return hop.match(/^(?:::ffff:)?(\d+\.\d+\.\d+\.\d+)(?::\d+)?$/i)?.[1] ?? hop.match(/^\[(.*)\]/)?.[1] ?? hop;
}

/** One IPv6 device can use any address in its /64, so those count as one. */
export function networkOf(address: string): string {
  if (!isIPv6(address)) return address;
  const [start = [], end = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  return [...start, ...Array(8 - start.length - end.length).fill('0'), ...end].slice(0, 4).join(':');
}
