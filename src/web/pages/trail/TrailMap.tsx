import { stopsOf } from '../../../play/puzzles/next.ts';
import { AnimalFace } from '../../ui/AnimalFace.tsx';
import type { Later } from '../../ui/later.tsx';
import { Land } from './Land.tsx';
import { roadOf } from './road.ts';
import './trail.css';
import './land.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { difficulties } from '../../../engine/game.ts';
import type { SetOptions } from '../../../play/puzzles/options.ts';
import type { RunRecord } from '../../../play/record.ts';
import { fits } from '../../../play/slots.ts';
import type { GameWords } from '../../../text/game-words.ts';
import type { TrailWords } from '../../../text/trail-words.ts';
import { currentPlayer, players } from '../../platform/storage/players.ts';
import { hasWon, runStore } from '../../platform/storage/runs.ts';
import { currentTask } from '../../sync/cards.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { usePage } from '../../ui/page.ts';
import { Stars } from '../../ui/puzzles/Endings.tsx';
import type { TrailScreens } from '../../ui/puzzles/parts.ts';
import { useLoaded } from '../../ui/useLoaded.ts';
import { HandIn, lastHomework } from '../game/HandIn.tsx';
import { gameRoute } from '../game/link.ts';
import { nameOf, progressOn, type TrailProgress } from './progress.ts';

interface Props {
  trail: TrailScreens;
  words: TrailWords;
  /** Why the address's set could not be made, if it could not. */
  problem: string;
  first: Contents;
}

interface Contents extends TrailProgress {
  /** What the main button opens: the teacher's set, or else one that was left, or else the next for this child. */
  main: {
    kind: 'keepGoing' | 'fromTeacher' | 'nextForYou';
    options: Pick<SetOptions, 'skills' | 'difficulty'>;
    seed?: string;
  };
  /** The last set that came by a link, in case its ending was left before it was handed in. */
  homework: RunRecord | undefined;
}

async function contentsOf({ game }: TrailScreens): Promise<Contents> {
  const player = currentPlayer.peek()?.id;
  const [progress, [left] = []] = await Promise.all([
    progressOn(game, player),
    player ? runStore.inProgress(player, game.id) : undefined,
  ]);
  const task = currentTask.peek();
  const isToDo =
    task?.game === game.id &&
    !progress.latest.some(({ run, status }) => status === 'won' && fits(run, task)) &&
    !(player && task.seed && (await hasWon(player, game.id, task)));
  const main = isToDo
    ? { kind: 'fromTeacher', options: task.options, seed: task.seed }
    : left?.run.moves.length
      ? { kind: 'keepGoing', options: left.run.options }
      : { kind: 'nextForYou', options: progress.next.options };
  const homework = player && !task ? await lastHomework(player, game.id) : undefined;
  return { ...progress, main: main as Contents['main'], homework };
}

function TrailMap({ trail, words, problem, first }: Props): JSX.Element {
  const { game, Backdrop, Reward, SkillIcon } = trail;
  const { stars, pieces, next, main, homework } =
    useLoaded(() => contentsOf(trail), [currentPlayer.value, players.value]) ?? first;
  const { skills } = game.trail;
  const player = currentPlayer.value;
  const [isShowing, show] = useState(false);
  const all = stopsOf(game).length;
  const built = words.set.built(pieces.length, all);
  const [wide, tall] = [roadOf(skills.length, 1), roadOf(skills.length, 2)];
  function placeOf(island: number, index: number): Record<string, number | undefined> {
    const [across, down] = [wide, tall].map(({ islands }) => islands[island]?.[index]);
    return { '--x': across?.x, '--y': across?.y, '--tall-x': down?.x, '--tall-y': down?.y };
  }
  usePage({ title: words.name, help: words.help });
  return (
    <div class="trail" data-game={game.id} style={{ '--skills': skills.length }}>
      <div class="trail-backdrop">
        <Backdrop />
      </div>
      <button
        type="button"
        class="trail-reward"
        aria-label={`${words.reward.name}, ${built}`}
        aria-haspopup="dialog"
        onClick={() => show(true)}
      >
        <span aria-hidden="true">
          <Reward pieces={pieces} />
        </span>
      </button>
      {isShowing && (
        <Dialog wide title={words.reward.name} onClose={() => show(false)}>
          <div
            class="trail-showcase"
            role="img"
            aria-label={[words.reward.name, ...pieces.map((piece) => words.reward.pieces[piece])].join(', ')}
          >
            <Reward pieces={pieces} />
          </div>
          <p class="trail-tally">
            <b>{built}.</b> {pieces.length < all && words.set.toEarn}
          </p>
        </Dialog>
      )}
      <div class="trail-main">
        {problem && (
          <p class="card trail-problem" role="alert" data-read>
            {words.set.badLink} <small lang="en">{problem}</small>
          </p>
        )}
        <p class="trail-built" aria-hidden="true">
          {words.reward.name} <b>{built}</b>
        </p>
        <a class="button primary" href={gameRoute(game.id, main.seed, main.options)} data-read>
          <Icon name="play" />
          <span>
            {words.set[main.kind]} <small>{nameOf(main.options, words)}</small>
          </span>
        </a>
        {homework && <HandIn record={homework} />}
      </div>
      <div class="trail-land">
        <Land wide={wide} tall={tall} />
        {difficulties.map((difficulty, island) => (
          <div key={difficulty}>
            <h2 class="trail-sign" style={placeOf(island, 0)}>
              {words.difficulties[difficulty].name}
            </h2>
            {skills.map(({ id }, index) => {
              // A mix of skills is at no stop.
              const isNext = next.options.skills.join() === id && next.options.difficulty === difficulty;
              const count = stars[`${id} ${difficulty}`]?.stars ?? 0;
              const name = words.skills[id]?.name;
              const label = [name, words.difficulties[difficulty].name, words.set.stars(count)];
              return (
                <a
                  key={id}
                  class="trail-stop"
                  style={placeOf(island, index + 1)}
                  href={gameRoute(game.id, undefined, isNext ? next.options : { skills: [id], difficulty })}
                  aria-label={[...label, ...(isNext ? [words.set.nextForYou] : [])].join(', ')}
                  aria-current={isNext ? 'step' : undefined}
                  data-stars={count}
                >
                  <SkillIcon skill={id} />
                  <Stars count={count} words={words} />
                  <b>{name}</b>
                  {isNext && (
                    <span class="trail-flag">
                      {player ? <AnimalFace animal={player.animal} /> : <Icon name="play" />}
                      <span>{words.set.nextForYou}</span>
                    </span>
                  )}
                </a>
              );
            })}
          </div>
        ))}
      </div>
    </div>
  );
}

/** A world's map, with the current player's stars already on it. */
export async function loadMap(trail: TrailScreens, words: GameWords, problem: string): Promise<JSX.Element> {
  const art = [trail.SkillIcon, trail.Reward].map((part) => (part as Partial<Later<object>>).load?.());
  const [first] = await Promise.all([contentsOf(trail), ...art]);
  return <TrailMap trail={trail} words={words as TrailWords} problem={problem} first={first} />;
}
