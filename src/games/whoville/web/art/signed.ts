/** A change to the meter: +2, 0 or −1. */
export function signed(change: number): string {
  if (change < 0) return `−${-change}`;
  return change ? `+${change}` : '0';
}
