import type { JSX } from 'preact';
import type { EndingProps } from '../../../../web/ui/screens.ts';
import { eventIn } from '../../rules/history.ts';
import { medalsFor } from '../../rules/medals.ts';
import type { CruncherTypes } from '../../rules/types.ts';
import type { CruncherWords } from '../../words/choices.ts';
import { bunting, confetti, MedalArt, trophy } from '../art/prizes.tsx';
import { Robot } from '../art/Robot.tsx';
import { LevelTrain } from '../keepsakes/Keepsakes.tsx';
import { Bubble } from '../parts/Bubble.tsx';
import { Cover } from './Cover.tsx';

/** The levels that fit on the ending's track. */
const LAST_LEVELS = 3;

export function Ending({ words, steps, result }: EndingProps<CruncherTypes, CruncherWords>): JSX.Element {
  const { levelsCompleted } = result;
  const secret = eventIn(steps.at(-1), 'out-of-tries')?.secret;
  return (
    <Cover train={<LevelTrain words={words} levels={levelsCompleted.slice(-LAST_LEVELS)} />}>
      {!secret && bunting}
      {levelsCompleted.length > 0 && confetti}
      {secret ? <Robot mood="kind" holding={words.number(secret)} /> : <Robot mood="joy">{trophy}</Robot>}
      <Bubble headline={secret ? words.secretWas(secret) : words.allFound} />
      <div class="nc-hero-medals">
        {medalsFor(levelsCompleted).map((medal) => (
          <span key={medal} role="img" aria-label={words.medalWon(words.medals[medal])}>
            <MedalArt medal={medal} number={words.number} />
          </span>
        ))}
      </div>
    </Cover>
  );
}
