import type { Format } from '../../format.ts';

const catalogue = (_format: Format) => ({});

export type HeistScreenWords = ReturnType<typeof catalogue>;
/** What only the browser's screen says. */
export const heistScreen: (format: Format) => HeistScreenWords = catalogue;
