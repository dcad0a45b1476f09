import { type Note, playSound } from '../../platform/sound.ts';
import './set-ending.css';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Session } from '../../../engine/session.ts';
import type { OpenRun } from '../../../play/controller.ts';
import { type SetTypes, skillIn } from '../../../play/puzzles/set.ts';
import { MOST_STARS, pieceAt, starsOf } from '../../../play/puzzles/stars.ts';
import type { GameWords } from '../../../text/game-words.ts';
import type { TrailWords } from '../../../text/trail-words.ts';
import { announce } from '../../ui/announce.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Endings, Stars } from '../../ui/puzzles/Endings.tsx';
import type { TrailScreens } from '../../ui/puzzles/parts.ts';
import { useLoaded } from '../../ui/useLoaded.ts';
import { HandIn } from '../game/HandIn.tsx';
import { goToSet, nameOf, progressOn } from './progress.ts';

interface Props {
  trail: TrailScreens;
  words: GameWords;
  run: OpenRun;
  /** It came from a link, so it may be homework. */
  isLinked: boolean;
}

const CONFETTI_A_STAR = 12;

/** A rising note as each star lands. */
const chimes = (stars: number): Note[] =>
  [659, 784, 1047].slice(0, stars).map((pitch, index) => ({ pitch, at: 0.3 + index * 0.3, length: 0.35 }));

function Confetti({ count }: { count: number }): JSX.Element {
  return (
    <div class="trail-confetti">
      {Array.from({ length: count }, (_, index) => (
        <i key={index} style={{ left: `${(index * 61.8) % 100}%`, '--late': (index * 0.37) % 1 }} />
      ))}
    </div>
  );
}

/** The set's stars, what they have built, and the way on. */
export function SetEnding({ trail, run, isLinked, ...props }: Props): JSX.Element {
  const { game, Backdrop, Host, Reward } = trail;
  const words = props.words as TrailWords;
  const { record } = run;
  const { view, options, result } = run.session as unknown as Session<SetTypes>;
  const progress = useLoaded(() => progressOn(game, record.player), []);
  const earned = starsOf(game.trail, record);
  const piece = pieceAt(game.trail, earned?.stop ?? '');
  const newest = earned?.stars === MOST_STARS && progress?.stars[earned.stop]?.by === record.id ? piece : undefined;
  const { title, lines } = words.ending(result as NonNullable<typeof result>);
  const { hunt } = skillIn(game.trail, view.puzzle.skill);
  const tally = hunt
    ? `${nameOf(options, words)}: ${words.set.built(record.levels, hunt.total(options.difficulty))}.`
    : lines.join(' ');
  const news =
    newest === undefined
      ? earned && !progress?.pieces.includes(piece) && words.set.toEarn
      : words.set.newPiece(words.reward.pieces[newest] ?? '');

  useEffect(() => {
    if (!progress) return;
    announce(title, tally, earned && `${words.set.stars(earned.stars)}.`, news);
    playSound(chimes(earned?.stars ?? 1));
  }, [progress]);

  return (
    <div class="cover trail-ending" data-step="ending" data-game={game.id}>
      <div class="backdrop">
        <Backdrop />
      </div>
      {newest !== undefined && <div class="trail-rays" />}
      <div class="hero trail-reward" aria-hidden="true">
        {progress && <Reward pieces={progress.pieces} newest={newest} />}
      </div>
      {progress && <Confetti count={CONFETTI_A_STAR * (earned?.stars ?? 1)} />}
      {progress && (
        <section class="card cover-card" aria-labelledby="ending-title" data-read>
          <div class="trail-cheer" aria-hidden="true">
            <Host mood="glad" />
          </div>
          <h2 id="ending-title">{title}</h2>
          {earned && <Stars count={earned.stars} words={words} />}
          {!hunt && (
            <Endings
              endings={view.endings}
              count={view.count}
              label={view.endings.map((ending) => words.set.endings[ending]).join(', ')}
            />
          )}
          <p>{tally}</p>
          {news && <p class={newest === undefined ? 'note' : 'trail-news'}>{news}</p>}
          <div class="actions">
            <a class="button" href={`#/${game.id}`}>
              {words.set.map}
            </a>
            {isLinked && <HandIn record={record} />}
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
