import type { HeistScreenWords } from '../../en/whoville/heist-screen.ts';
import type { Catalogue } from '../../format.ts';

export const heistScreen: Catalogue<HeistScreenWords> = (_format) => ({});
