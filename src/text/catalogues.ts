// The words that belong to no world.

import type { ChallengeWords } from './en/challenge.ts';
import type { HandInWords } from './en/hand-in.ts';
import type { HomeWords } from './en/home.ts';
import type { PlayersWords } from './en/players.ts';
import type { ProgressWords } from './en/progress.ts';
import type { PupilWords } from './en/pupil.ts';
import type { ScoresWords } from './en/scores.ts';
import type { ShellWords } from './en/shell.ts';
import type { TeacherWords } from './en/teacher.ts';
import type { TerminalWords } from './en/terminal.ts';
import type { Translated } from './index.ts';

export const shellText: Translated<ShellWords> = {
  en: () => import('./en/shell.ts'),
  es: () => import('./es/shell.ts'),
};
export const homeText: Translated<HomeWords> = { en: () => import('./en/home.ts'), es: () => import('./es/home.ts') };
export const playersText: Translated<PlayersWords> = {
  en: () => import('./en/players.ts'),
  es: () => import('./es/players.ts'),
};
export const scoresText: Translated<ScoresWords> = {
  en: () => import('./en/scores.ts'),
  es: () => import('./es/scores.ts'),
};
export const progressText: Translated<ProgressWords> = {
  en: () => import('./en/progress.ts'),
  es: () => import('./es/progress.ts'),
};
export const challengeText: Translated<ChallengeWords> = {
  en: () => import('./en/challenge.ts'),
  es: () => import('./es/challenge.ts'),
};
export const handInText: Translated<HandInWords> = {
  en: () => import('./en/hand-in.ts'),
  es: () => import('./es/hand-in.ts'),
};
export const terminalText: Translated<TerminalWords> = {
  en: () => import('./en/terminal.ts'),
  es: () => import('./es/terminal.ts'),
};
export const teacherText: Translated<TeacherWords> = {
  en: () => import('./en/teacher.ts'),
  es: () => import('./es/teacher.ts'),
};
export const pupilText: Translated<PupilWords> = {
  en: () => import('./en/pupil.ts'),
  es: () => import('./es/pupil.ts'),
};
