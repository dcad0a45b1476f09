import type { Catalogue } from '../format.ts';

// Not written yet.
export const words: Catalogue<object> = () => ({});
