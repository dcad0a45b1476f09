import type { Catalogue } from '../format.ts';
import type { GameWords } from '../game-words.ts';

// Not written yet.
export const words: Catalogue<GameWords> = () => ({}) as GameWords;
