import type { SetGame, SetTypes } from '../../../play/puzzles/set.ts';
import type { TrailWords } from '../../../text/trail-words.ts';
import { later } from '../later.tsx';
import type { Screens } from '../screens.ts';
import { loadSkills, screenOf, type TrailScreens } from './parts.ts';

/** The screens of a world's sets. */
export function trailScreens<T extends SetTypes, Words extends TrailWords<T>>(
  game: SetGame<T>,
  parts: Omit<TrailScreens, 'game'>,
): Screens<T, Words> {
  const trail = { ...parts, game: game as unknown as SetGame };
  const Scenery = () => (
    <>
      <div class="backdrop">
        <trail.Backdrop />
      </div>
      <div class="hero">
        <trail.Host mood="ready" />
      </div>
    </>
  );
  const screens: Screens<SetTypes, TrailWords> = {
    game: trail.game,
    trail,
    Opening: Scenery,
    Ending: Scenery,
    Play: later(async () => {
      const { PuzzlePlay } = await import('./PuzzlePlay.tsx');
      return (props) => <PuzzlePlay {...props} trail={trail} />;
    }),
    async teller(words) {
      await loadSkills(trail, Object.keys(trail.skills));
      return ({ move, before: { puzzle } }) => {
        const [screen, own] = [screenOf(puzzle.skill), words.skills[puzzle.skill]];
        if (move.type !== 'answer' || !screen || !own) return undefined;
        return {
          picture: (
            <div class="teach-picture">
              <screen.Figure puzzle={puzzle} words={words} answer={move.answer} marked />
            </div>
          ),
          lines: [own.prompt(puzzle), words.set.gave(own.answer(puzzle, move.answer))],
        };
      };
    },
  };
  // Every world's sets are played alike, whatever their puzzles.
  return screens as unknown as Screens<T, Words>;
}
