export type Tab = 'lesson' | 'pupils' | 'cards' | 'report' | 'settings';
export const tabs: readonly Tab[] = ['lesson', 'pupils', 'cards', 'report', 'settings'];

export function classRoute(id: string, tab: Tab = 'lesson'): string {
  return `#/teach/${id}/${tab}`;
}

/** The arcade's address, as this browser reached it. */
export function ownAddress(): string {
  return location.origin + location.pathname;
}

/** Whether an address leads each device to itself, so that it is no use on a card. */
export function isLoopback(address: string): boolean {
  return /^(?:localhost|127\.[\d.]+|\[::1\])$/.test(new URL(address).hostname);
}

/** An address as someone would type it. */
export function shortAddress(address: string): string {
  return address.replace(/^http:\/\//, '');
}
