import type { PupilCell, PupilView } from '../../src/classroom/answers.ts';
import type { Task } from '../../src/classroom/requests.ts';
import { Session } from '../../src/engine/session.ts';
import { gameOf } from '../../src/games/rules.ts';
import { skillIn } from '../../src/play/puzzles/set.ts';
import { verdictOn } from '../../src/play/puzzles/skill.ts';
import type { School } from './classroom.ts';

/** The answers of a child who has this habit and no other: the wrong one where it shows, and then the right one. */
export function answersTo(game: string, puzzle, habit?: string) {
  const skill = skillIn(gameOf(game).trail, puzzle.skill);
  const mistaken = habit ? skill.mistaken(puzzle)[habit] : undefined;
  const isWrong = mistaken !== undefined && verdictOn(skill, puzzle, mistaken) !== 'correct';
  return [...(isWrong ? [mistaken] : []), skill.solve(puzzle)];
}

/** A set as that child plays it, to its end or for so many answers. */
export function playedSet({ game, options, seed }: Task, habit?: string, answers = Infinity): Session {
  const session: Session = new Session(gameOf(game), seed, options);
  while (!session.result && session.steps.length < answers) {
    for (const answer of answersTo(game, session.view.puzzle, habit)) {
      if (!session.play({ type: 'answer', answer }).ok) throw new Error(`Refused: ${JSON.stringify(answer)}`);
    }
  }
  return session;
}

export async function taskOf(school: School, { card }: PupilCell): Promise<Task> {
  return (await school.ask<PupilView>(card, 'GET', 'code')).task;
}

/** A scripted pupil asks for their task, as a device would, and plays it. */
export async function playTask(school: School, pupil: PupilCell, habit?: string, answers?: number): Promise<void> {
  await school.upload(pupil, playedSet(await taskOf(school, pupil), habit, answers));
}
