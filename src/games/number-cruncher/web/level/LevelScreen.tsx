import { Bubble } from '../parts/Bubble.tsx';
import { useStrayDigits } from '../parts/useStrayDigits.ts';
import './level.css';
import './level-small.css';
import './points.css';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { announce } from '../../../../web/ui/announce.ts';
import { type CruncherStep, levelsCompleted, solvedTracks } from '../../rules/history.ts';
import { POINTS_PER_BONUS, POINTS_PER_SPARE } from '../../rules/levels.ts';
import { type Medal, medalsFor } from '../../rules/medals.ts';
import type { LevelComplete, TrackSolved } from '../../rules/types.ts';
import type { CruncherWords } from '../../words/choices.ts';
import { Jar } from '../art/Jar.tsx';
import { confetti, MedalArt } from '../art/prizes.tsx';
import { Robot } from '../art/Robot.tsx';
import { yard } from '../art/Yard.tsx';
import { DrawStory } from '../draw/DrawStory.tsx';
import { OnwardButton } from '../parts/OnwardButton.tsx';
import { StatusLine } from '../parts/StatusLine.tsx';
import { LevelWagons } from './LevelWagons.tsx';
import { Points } from './Points.tsx';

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

export function LevelScreen({ words, level, steps, onNext }: Props): JSX.Element {
  const draws = solvedTracks(steps, level.level);
  const last = draws.at(-1) as TrackSolved;
  const medals = newMedals(steps);
  const medalNews = medals.map((medal) => words.medalWon(words.medals[medal]));

  useStrayDigits((digit) => level.nextMax && onNext(digit));
  useEffect(() => {
    const { bankPoints, bonusPoints } = level;
    announce(
      words.answer({ value: last.secret, answer: 'correct' }),
      words.level.complete(level.level),
      `${words.level.bankPoints(level.bank, POINTS_PER_SPARE)} = ${words.number(bankPoints)}.`,
      `${words.level.bonusPoints(bonusPoints / POINTS_PER_BONUS, POINTS_PER_BONUS)} = ${words.number(bonusPoints)}.`,
      `${words.level.score(level)}.`,
      ...medalNews,
      words.draw.picked,
      words.draw.mode(last),
      words.ties(last),
      words.comparison(level),
    );
  }, []);

  return (
    <div class="nc-level">
      <StatusLine words={words} level={level.level} max={level.max} score={level.score} bank={level.bank} />
      <div class="nc-level-scene">
        {yard}
        {confetti}
        <Robot mood="joy">
          <Jar spares={level.bank} dropping={level.earned} />
        </Robot>
      </div>
      <h2 class="nc-banner" data-read>
        <span>{words.level.complete(level.level)}</span>
      </h2>
      <Bubble
        headline={words.level.cheer}
        line={medals.length > 0 ? words.level.medals(medals.length) : words.level.jar(level.bank)}
      >
        {medals.map((medal) => (
          <MedalArt key={medal} medal={medal} number={words.number} />
        ))}
      </Bubble>
      <section class="card nc-level-draw" aria-labelledby="nc-draw">
        <h3 id="nc-draw">{words.draw.title(last.track, last.secret)}</h3>
        <DrawStory words={words} draw={last} />
      </section>
      <div class="card nc-level-sum">
        <Points words={words} level={level} />
        <OnwardButton onPress={() => onNext('')}>
          {level.nextMax ? words.level.next(level.nextMax) : words.level.finish}
        </OnwardButton>
      </div>
      <LevelWagons words={words} level={level} draws={draws} />
    </div>
  );
}
