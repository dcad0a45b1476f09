import type { PupilCell, PupilView } from '../../src/classroom/answers.ts';
import type { Task } from '../../src/classroom/requests.ts';
import { Session } from '../../src/engine/session.ts';
import { gameOf } from '../../src/games/rules.ts';
import { puzzlesOf, skillIn } from '../../src/play/puzzles/set.ts';
import { verdictOn } from '../../src/play/puzzles/skill.ts';
import type { School } from './classroom.ts';

/** A child's answers to each puzzle. Where their habit shows, up to `times`, the wrong one comes before the right one. */
export function answersIn({ game, options, seed }: Task, habit?: string, times = Infinity) {
  const rules = gameOf(game);
  let shown = 0;
  return puzzlesOf(rules, seed, new Session(rules, seed, options).options).map((puzzle) => {
    const skill = skillIn(rules.trail, puzzle.skill);
    const mistaken = habit && skill.mistaken(puzzle)[habit];
    const isWrong = mistaken !== undefined && verdictOn(skill, puzzle, mistaken) !== 'correct' && shown++ < times;
    return [...(isWrong ? [mistaken] : []), skill.solve(puzzle)];
  });
}

/** A set as that child plays it, to its end or for so many puzzles. */
export function playedSet(task: Task, habit?: string, times?: number, puzzles?: number): Session {
  const session: Session = new Session(gameOf(task.game), task.seed, task.options);
  for (const answer of answersIn(task, habit, times).slice(0, puzzles).flat()) {
    if (!session.play({ type: 'answer', answer }).ok) throw new Error(`Refused: ${JSON.stringify(answer)}`);
  }
  return session;
}

export async function taskOf(school: School, { card }: PupilCell): Promise<Task> {
  return (await school.ask<PupilView>(card, 'GET', 'code')).task;
}

/** A scripted pupil asks for their task, as a device would, and plays it. */
export async function playTask(school: School, pupil: PupilCell, habit?: string, times?: number): Promise<void> {
  await school.upload(pupil, playedSet(await taskOf(school, pupil), habit, times));
}
