import type { GuardScreenWords } from '../../en/whoville/guard-screen.ts';
import type { Catalogue } from '../../format.ts';

export const guardScreen: Catalogue<GuardScreenWords> = (_format) => ({});
