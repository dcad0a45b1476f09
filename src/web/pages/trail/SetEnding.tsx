import './trail.css';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Session } from '../../../engine/session.ts';
import type { OpenRun } from '../../../play/controller.ts';
import { stopsOf } from '../../../play/puzzles/next.ts';
import type { SetTypes } from '../../../play/puzzles/set.ts';
import { MOST_STARS, starsOf } from '../../../play/puzzles/stars.ts';
import type { GameWords } from '../../../text/game-words.ts';
import type { TrailWords } from '../../../text/trail-words.ts';
import { announce } from '../../ui/announce.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Endings, Stars } from '../../ui/puzzles/Endings.tsx';
import type { TrailScreens } from '../../ui/puzzles/parts.ts';
import { useLoaded } from '../../ui/useLoaded.ts';
import { goToSet, nameOf, progressOn } from './progress.ts';

interface Props {
  trail: TrailScreens;
  words: GameWords;
  run: OpenRun;
}

/** The set's stars, what they have built, and the way on. */
export function SetEnding({ trail, run, ...props }: Props): JSX.Element {
  const { game, Backdrop, Reward } = trail;
  const words = props.words as TrailWords;
  const { record } = run;
  const { view, result } = run.session as unknown as Session<SetTypes>;
  const progress = useLoaded(() => progressOn(game, record.player), []);
  const earned = starsOf(game.trail, record);
  const place = stopsOf(game).findIndex(({ skill, difficulty }) => `${skill} ${difficulty}` === earned?.stop);
  const newest = earned?.stars === MOST_STARS && progress?.stars[earned.stop]?.by === record.id ? place : undefined;
  const { title, lines } = words.ending(result as NonNullable<typeof result>);
  const news =
    newest === undefined
      ? earned && !progress?.pieces.includes(place) && words.set.toEarn
      : words.set.newPiece(words.reward.pieces[newest] ?? '');

  useEffect(() => {
    if (progress) announce(title, ...lines, earned && `${words.set.stars(earned.stars)}.`, news);
  }, [progress]);

  return (
    <div class="cover trail-ending" data-step="ending" data-game={game.id}>
      <div class="backdrop">
        <Backdrop />
      </div>
      <div class="hero trail-reward" aria-hidden="true">
        {progress && <Reward pieces={progress.pieces} newest={newest} />}
      </div>
      {progress && (
        <section class="card cover-card" aria-labelledby="ending-title" data-read>
          <h2 id="ending-title">{title}</h2>
          {earned && <Stars count={earned.stars} words={words} />}
          <Endings
            endings={view.endings}
            count={view.count}
            label={view.endings.map((ending) => words.set.endings[ending]).join(', ')}
          />
          <p>
            {view.count > 1 && lines.join(' ')} {news && <b>{news}</b>}
          </p>
          <div class="actions">
            <a class="button" href={`#/${game.id}`}>
              {words.set.map}
            </a>
            <button type="button" class="button primary" data-once onClick={() => goToSet(progress.next)}>
              <Icon name="play" />
              <span>
                {words.set.nextForYou} <small>{nameOf(progress.next.options, words)}</small>
              </span>
            </button>
          </div>
        </section>
      )}
    </div>
  );
}
