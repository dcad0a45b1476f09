import './covers.css';
import type { ComponentChildren, JSX } from 'preact';
import { medalsFor } from '../../games/number-cruncher/medals.ts';
import type { CruncherTypes } from '../../games/number-cruncher/types.ts';
import type { CruncherWords } from '../../text/en/number-cruncher.ts';
import type { EndingProps } from '../flow/screens.ts';
import { crate } from './art/Crate.tsx';
import { Engine } from './art/Engine.tsx';
import { meadow } from './art/Meadow.tsx';
import { bunting, confetti, MedalArt, trophy } from './art/prizes.tsx';
import { Robot } from './art/Robot.tsx';
import { yard } from './art/Yard.tsx';
import { eventIn } from './history.ts';
import { LevelTrain } from './Keepsakes.tsx';
import { Wagon } from './Wagon.tsx';

/** The yard runs on behind the shell's card, and a second track crosses the grass in front. */
function Cover({ children, train }: { children: ComponentChildren; train: JSX.Element }): JSX.Element {
  return (
    <>
      <div class="backdrop nc-grass">{meadow}</div>
      <div class="hero nc-hero">
        <div class="nc-hero-yard">
          {yard}
          {children}
        </div>
        <div class="nc-hero-track">
          <div>
            <Engine />
            {train}
          </div>
        </div>
      </div>
    </>
  );
}

const EXAMPLE = [
  { value: 5, answer: 'too-low' },
  { value: 8, answer: 'too-high' },
  { value: 7, answer: 'correct' },
] as const;

export function Opening({ words }: { words: CruncherWords }): JSX.Element {
  const train = (
    <ol class="nc-parked" aria-hidden="true">
      {EXAMPLE.map((guess) => (
        <Wagon key={guess.value} words={words} guess={guess} onSpare={false} />
      ))}
      <li class="nc-cargo">{crate}</li>
    </ol>
  );
  return (
    <Cover train={train}>
      <Robot mood="ready" holding="?" />
    </Cover>
  );
}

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
      <div class="nc-bubble">
        <p data-read>
          <b>{secret ? words.secretWas(secret) : words.allFound}</b>
        </p>
      </div>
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
