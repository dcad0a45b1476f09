import type { ScreenWords } from '../../en/geoboard-monkeys/screen.ts';
import type { Catalogue } from '../../format.ts';

export const screenFor: Catalogue<ScreenWords> = (_format) => ({});
