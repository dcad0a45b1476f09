import { streamsOf } from '../../engine/random.ts';
import type { Step } from '../../engine/session.ts';
import { type Judged, type SetTypes, skillIn, type Trail } from './set.ts';
import type { AnyAnswer } from './skill.ts';

/** An answer that was given, and what came of it. */
export interface Given extends Omit<Judged, 'type'> {
  answer: AnyAnswer;
  /** The puzzle as it stood. */
  view: SetTypes['view'];
}

export function givenIn({ move, events: [judged], before }: Step<SetTypes>): Given | undefined {
  return move.type === 'answer' && judged?.type === 'judged'
    ? { ...judged, answer: move.answer, view: before }
    : undefined;
}

/** The draws that follow an answer to a puzzle of chance. They change no verdict, so each run has `luck` of its own. */
export function drawsAfter(
  trail: Trail,
  { puzzle, number, tries }: SetTypes['view'],
  luck: string,
): boolean[] | undefined {
  return skillIn(trail, puzzle.skill).draw?.(puzzle, streamsOf(luck)(`puzzle ${number} try ${tries}`));
}
