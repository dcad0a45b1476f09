import type { SetGame, SetTypes } from '../../../play/puzzles/set.ts';
import type { TrailWords } from '../../../text/trail-words.ts';
import { later } from '../later.tsx';
import type { Screens } from '../screens.ts';
import { loadSkills, type TrailScreens } from './parts.ts';

/** The screens of a world's sets. */
export function trailScreens<T extends SetTypes, Words extends TrailWords<T>>(
  game: SetGame<T>,
  parts: Omit<TrailScreens, 'game'> & { skills: Record<T['view']['puzzle']['skill'], unknown> },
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
      return (await import('./teller.tsx')).tellPuzzle(trail.game.trail, words);
    },
  };
  // Every world's sets are played alike, whatever their puzzles.
  return screens as unknown as Screens<T, Words>;
}
