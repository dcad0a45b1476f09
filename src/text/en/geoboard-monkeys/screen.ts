import type { Catalogue, Format } from '../../format.ts';

const catalogue = (_format: Format) => ({});

export type ScreenWords = ReturnType<typeof catalogue>;
export const screenFor: Catalogue<ScreenWords> = catalogue;
