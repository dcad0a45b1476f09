import './level.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { announce } from '../../../../web/ui/announce.ts';
import { Icon } from '../../../../web/ui/Icon.tsx';
import { type CruncherStep, levelsCompleted, solvedTracks } from '../../rules/history.ts';
import { type Medal, medalsFor } from '../../rules/medals.ts';
import type { LevelComplete, TrackSolved } from '../../rules/types.ts';
import type { CruncherWords } from '../../words/choices.ts';
import { Cog } from '../art/Cog.tsx';
import { Engine } from '../art/Engine.tsx';
import { Jar } from '../art/Jar.tsx';
import { times } from '../art/paper.tsx';
import { bunting, confetti, MedalArt, PointsStar, trophy } from '../art/prizes.tsx';
import { Robot } from '../art/Robot.tsx';
import { yard } from '../art/Yard.tsx';
import { chartIcon } from '../draw/DrawStory.tsx';
import { TrackDialog } from '../draw/TrackDialog.tsx';
import { OnwardButton } from '../parts/OnwardButton.tsx';
import { StatusLine } from '../parts/StatusLine.tsx';
import { useStrayDigits } from '../parts/useStrayDigits.ts';
import { SumDialog } from './SumDialog.tsx';

interface Props {
  words: CruncherWords;
  level: LevelComplete;
  steps: readonly CruncherStep[];
  /** A player who types ahead goes straight on, and keeps the digit. */
  onNext(digit: string): void;
}

function newMedals(steps: readonly CruncherStep[]): Medal[] {
  const levels = levelsCompleted(steps);
  const earlier = medalsFor(levels.slice(0, -1));
  return medalsFor(levels).filter((medal) => !earlier.includes(medal));
}

/** A celebration. The sum and each track's chart are one press away. */
export function LevelScreen({ words, level, steps, onNext }: Props): JSX.Element {
  const [opened, setOpened] = useState<TrackSolved | 'sum'>();
  const close = (): void => setOpened(undefined);
  const draws = solvedTracks(steps, level.level);
  const last = draws.at(-1) as TrackSolved;
  const medals = newMedals(steps);

  useStrayDigits((digit) => level.nextMax && onNext(digit));
  useEffect(() => {
    announce(
      words.answer({ value: last.secret, answer: 'correct' }),
      words.level.complete(level.level),
      words.level.jar(level.bank),
      words.level.scored(level.points),
      ...medals.map((medal) => words.medalWon(words.medals[medal])),
    );
  }, []);

  return (
    <div class="nc-level">
      <StatusLine words={words} {...level} />
      <div class="nc-level-scene">
        {yard}
        {bunting}
        {confetti}
        <Robot mood="joy">
          <Jar spares={level.bank} dropping={level.earned} />
        </Robot>
        <h2 class="nc-banner" data-read>
          <span>{words.level.complete(level.level)}</span>
        </h2>
        <div class="nc-haul">
          {level.points > 0 ? <PointsStar label={`+${words.number(level.points)}`} /> : trophy}
          {medals.map((medal) => (
            <span key={medal} role="img" aria-label={words.medalWon(words.medals[medal])}>
              <MedalArt medal={medal} number={words.number} />
            </span>
          ))}
        </div>
      </div>
      <ol class="nc-level-train" aria-label={words.tracks} style={{ '--longest': words.number(level.max).length }}>
        <li aria-hidden="true">
          <Engine />
        </li>
        {draws.map((draw) => (
          <li key={draw}>
            <span class="nc-load">
              {times(draw.spares, () => (
                <Cog />
              ))}
            </span>
            <button
              type="button"
              class="nc-cargo"
              aria-label={words.draw.title(draw.track, draw.secret)}
              aria-haspopup="dialog"
              onClick={() => setOpened(draw)}
            >
              <Icon name="check" /> <b>{words.number(draw.secret)}</b>
            </button>
          </li>
        ))}
      </ol>
      <div class="nc-level-buttons">
        <button type="button" class="button" aria-haspopup="dialog" onClick={() => setOpened(last)}>
          {chartIcon} {words.level.chart}
        </button>
        <button type="button" class="button" aria-haspopup="dialog" onClick={() => setOpened('sum')}>
          <Icon name="star" /> {words.level.points}
        </button>
        <OnwardButton onPress={() => onNext('')}>
          {level.nextMax ? words.level.next(level.nextMax) : words.level.finish}
        </OnwardButton>
      </div>
      {opened === 'sum' && <SumDialog words={words} level={level} onClose={close} />}
      {typeof opened === 'object' && (
        <TrackDialog words={words} draw={opened} tracks={level.tracks} asks={opened === last} onClose={close} />
      )}
    </div>
  );
}
