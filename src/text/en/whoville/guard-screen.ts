import type { Format } from '../../format.ts';

const catalogue = (_format: Format) => ({});

export type GuardScreenWords = ReturnType<typeof catalogue>;
/** What only the browser's screen says. */
export const guardScreen: (format: Format) => GuardScreenWords = catalogue;
