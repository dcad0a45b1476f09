/** The arcade's address, as this browser reached it. */
export function ownAddress(): string {
  return location.origin + location.pathname;
}

/** Whether an address leads each device to itself, so that it is no use on a card. */
export function isLoopback(address: string): boolean {
  return /^(?:localhost|127\.[\d.]+|\[::1\])$/.test(new URL(address).hostname);
}

/** Plain http:// has no clipboard API, and a browser may refuse it. The older command copies what is selected. */
export async function copyField(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand('copy');
  }
}
