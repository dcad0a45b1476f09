import './keepsakes.css';
import type { JSX } from 'preact';
import { Icon } from '../../../../web/ui/Icon.tsx';
import type { RunProps } from '../../../../web/ui/screens.ts';
import { levelsCompleted } from '../../rules/history.ts';
import { medals, medalsFor } from '../../rules/medals.ts';
import type { CruncherTypes } from '../../rules/types.ts';
import type { CruncherWords } from '../../words/choices.ts';
import { MedalArt } from '../art/prizes.tsx';

/** A wagon for each level, given by its `max`. */
export function LevelTrain({ words, levels }: { words: CruncherWords; levels: readonly number[] }): JSX.Element | null {
  if (levels.length === 0) return null;
  return (
    <ol class="nc-levels" aria-label={words.keepsakes.levels}>
      {levels.map((high) => (
        <li key={high}>
          <Icon name="check" /> {words.range({ low: 1, high })}
        </li>
      ))}
    </ol>
  );
}

interface Props {
  words: CruncherWords;
  runs: readonly RunProps<CruncherTypes>[];
}

export function Keepsakes({ words, runs }: Props): JSX.Element {
  const { keepsakes } = words;
  const levels = [...new Set(runs.flatMap(({ steps }) => levelsCompleted(steps)))].sort((a, b) => a - b);
  const won = medalsFor(levels);
  return (
    <div class="nc-keepsakes">
      <h3>{keepsakes.medals}</h3>
      <ul class="nc-medals">
        {medals.map((medal) => (
          <li key={medal} class={won.includes(medal) ? undefined : 'not-yet'}>
            <MedalArt medal={medal} number={words.number} />
            <b>{words.medals[medal]}</b> <small>{won.includes(medal) ? keepsakes.won : keepsakes.notYet}</small>
          </li>
        ))}
      </ul>
      <h3>{keepsakes.levels}</h3>
      {levels.length === 0 && <p class="note">{keepsakes.noLevels}</p>}
      <LevelTrain words={words} levels={levels} />
    </div>
  );
}
