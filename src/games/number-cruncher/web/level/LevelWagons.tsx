import './level-wagons.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { mostHalvingTries } from '../../rules/halving.ts';
import type { LevelComplete, TrackSolved } from '../../rules/types.ts';
import type { CruncherWords } from '../../words/choices.ts';
import { Cog } from '../art/Cog.tsx';
import { times } from '../art/paper.tsx';
import { TrackDialog } from '../draw/TrackDialog.tsx';
import { percent } from '../parts/ticks.ts';

function TriesBar({ label, tries, most }: { label: string; tries: number; most: number }): JSX.Element {
  return (
    <span class="nc-tries">
      <span class="sr-only">{label}</span>{' '}
      <i style={{ '--share': percent(tries / most), '--each': percent(1 / most) }} /> <b>{tries}</b>
    </span>
  );
}

interface Props {
  words: CruncherWords;
  level: LevelComplete;
  draws: readonly TrackSolved[];
}

/** A wagon for each track: its secret, its spares, and the player's tries beside halving's. */
export function LevelWagons({ words, level, draws }: Props): JSX.Element {
  const { halving } = words;
  const [opened, setOpened] = useState<TrackSolved>();
  const most = Math.max(...level.tracks.flatMap((track) => [track.guesses.length, track.halving]));
  return (
    <div class="nc-level-train">
      <p data-read>
        <b>{words.comparison(level)}</b> <span>{halving.most(level.max, mostHalvingTries(level.max))}</span>
      </p>
      <ol aria-label={words.tracks} style={{ '--longest': words.number(level.max - 1).length }}>
        <li class="nc-legend" aria-hidden="true">
          <b>{halving.you}</b> <b>{halving.halving}</b>
        </li>
        {level.tracks.map((track, index) => (
          <li key={draws[index]}>
            <span class="nc-load">
              {times(track.spares, () => (
                <Cog />
              ))}
            </span>
            <button type="button" aria-haspopup="dialog" onClick={() => setOpened(draws[index])}>
              <span class="sr-only">{words.track(index + 1)}:</span> <b>{words.number(track.secret)}</b>{' '}
              <TriesBar label={halving.you} tries={track.guesses.length} most={most} />{' '}
              <TriesBar label={halving.halving} tries={track.halving} most={most} />
            </button>
          </li>
        ))}
      </ol>
      {opened && <TrackDialog words={words} draw={opened} tracks={level.tracks} onClose={() => setOpened(undefined)} />}
    </div>
  );
}
