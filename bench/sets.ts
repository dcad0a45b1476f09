import { difficulties } from '../src/engine/game.ts';
import { streamsOf } from '../src/engine/random.ts';
import { Session } from '../src/engine/session.ts';
import { allGames } from '../src/games/rules.ts';
import { isSetGame, type SetGame, skillIn } from '../src/play/puzzles/set.ts';

export const setGames: readonly SetGame[] = allGames.filter(isSetGame);

/** A whole set, by a child who gives a mistaken answer one time in three. */
export function playedSet(game: SetGame, seed: string, options: object, child = ''): Session {
  const session = new Session(game, seed, options);
  const random = streamsOf(seed)(`answers of ${child}`);
  while (!session.result) {
    const { puzzle } = session.view;
    const skill = skillIn(game.trail, puzzle.skill);
    const wrong = Object.values(skill.mistaken(puzzle));
    const errs = wrong.length > 0 && random.int(1, 3) === 1;
    if (errs && session.play({ type: 'answer', answer: random.pick(wrong) }).ok) continue;
    if (!session.play({ type: 'answer', answer: skill.solve(puzzle) }).ok) throw new Error('A solution was refused');
  }
  return session;
}

/** One child's sets, oldest first. They take the worlds in turn, and go round each trail's stops and mixed sets. */
export function history(count: number, games: readonly SetGame[] = setGames): Session[] {
  return Array.from({ length: count }, (_, index) => {
    const game = games[index % games.length];
    const choices = [undefined, ...game.trail.skills.filter(({ hunt }) => !hunt).map(({ id }) => [id])];
    const stop = Math.floor(index / games.length);
    const difficulty = difficulties[Math.floor(stop / choices.length) % difficulties.length];
    return playedSet(game, `set ${index}`, { skills: choices[stop % choices.length], difficulty });
  });
}
