export const tabs = ['lesson', 'wall', 'skills', 'lessons', 'report', 'units', 'pupils', 'cards', 'settings'] as const;
export type Tab = (typeof tabs)[number];

export function classRoute(id: string, tab: Tab = 'lesson', ...rest: string[]): string {
  return ['#/teach', id, tab, ...rest].join('/');
}

/** An address as someone would type it. */
export function shortAddress(address: string): string {
  return address.replace(/^http:\/\//, '');
}

/** The key in a teacher's link, or the key itself. A key holds any sign but a space, which is how a link reads `+`. */
export function keyIn(typed: string): string {
  const query = new URLSearchParams(typed.trim().match(/#\/teach\/?\?(.*)/)?.[1]);
  return (query.get('key') ?? query.get('staff') ?? typed.trim()).replaceAll(' ', '+');
}
