import type { GameWords } from '../../../../text/game-words.ts';
import type { SkillWords } from '../../../../text/trail-words.ts';

/** What every skill's sentences hold for adults: its names, and for each mistake its words and what the habit is. */
export interface About<Mistake extends string> {
  about: Pick<SkillWords, 'name' | 'can' | 'canAt' | 'atHome'>;
  mistakes: Record<Mistake, GameWords['mistakes'][string] & { habit: string }>;
}
