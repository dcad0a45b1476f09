import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { WallQuestion } from '../../../../classroom/wall.ts';
import { announce } from '../../../ui/announce.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { mistakeWords, useWords } from '../context.ts';
import { Button } from '../parts/buttons.tsx';
import { inSteadyOrder, MARKS, picturesOf, type Stage, stageAfter, VERDICT, type WallPicture } from './heaps.ts';
import { Pool } from './Pool.tsx';

/** A puzzle's own shapes and sacks are lettered from A. */
const LETTERS = ['W', 'X', 'Y', 'Z'];

interface Pin {
  key: string;
  /** It keeps its letter when another is taken down, since the class is calling it by that. */
  letter: string;
  stage: Stage;
}

/** How many pictures go across, in one, two or three rows. The stylesheet takes whichever makes them largest. */
const rowsFor = (pictures: number): Record<string, number> =>
  Object.fromEntries([1, 2, 3].map((rows) => [`--across-${rows}`, Math.ceil(pictures / rows)]));

function Picture({ picture, stage }: { picture: WallPicture; stage: Stage }): JSX.Element {
  return (
    <span class="wall-picture" aria-hidden="true">
      {picture.draw(stage >= MARKS, stage === VERDICT)}
    </span>
  );
}

/** One question's answers in heaps, and those that she has pinned. */
export function Answers({ question, onTouch }: { question: WallQuestion; onTouch(): void }): JSX.Element | null {
  const { wall: words, games } = useWords();
  const [stage, setStage] = useState<Stage>(0);
  const [pins, setPins] = useState<Pin[]>([]);
  const [seen] = useState<string[]>([]);
  const heaps = useMemo(
    () => inSteadyOrder(seen, picturesOf(question, games[question.game].tell), ([{ heap }]) => heap.answer),
    [question, games],
  );
  const pictures = heaps.flat();
  const pinned = pins.flatMap((pin) =>
    pictures.filter(({ key }) => key === pin.key).map((picture) => ({ ...pin, picture })),
  );
  const [first] = pictures;
  if (!first) return null;
  const solution = first.solution && words.solution(first.solution);

  const verdictOf = ({ heap: { mistake } }: WallPicture): string =>
    mistake ? mistakeWords(games, question.game, mistake).name : words.right;
  const verdictOn = (picture: WallPicture): JSX.Element => (
    <b class={picture.heap.mistake ? 'wall-verdict' : 'wall-verdict wall-right'}>
      <Icon name={picture.heap.mistake ? 'undo' : 'check'} /> {verdictOf(picture)}
    </b>
  );
  const captionOf = ({ caption, name }: WallPicture, at: Stage): string | undefined => (at >= MARKS && name) || caption;

  function togglePin({ key }: WallPicture): void {
    onTouch();
    const others = pinned.filter((pin) => pin.key !== key);
    const letter = LETTERS.find((each) => others.every((pin) => pin.letter !== each));
    if (others.length < pinned.length) setPins(others);
    else if (letter) setPins([...others, { key, letter, stage }].sort((a, b) => a.letter.localeCompare(b.letter)));
    else announce(words.full);
  }

  function revealAll(): void {
    onTouch();
    const next = stageAfter(stage);
    setStage(next);
    setPins(pins.map((pin) => ({ ...pin, stage: next && (Math.max(next, pin.stage) as Stage) })));
    if (next === VERDICT) announce(solution);
  }

  function revealOne({ key, stage: before }: Pin, picture: WallPicture): void {
    const next = stageAfter(before);
    setPins(pins.map((pin) => (pin.key === key ? { ...pin, stage: next } : pin)));
    if (next === VERDICT) announce(`${verdictOf(picture)}.`, picture.why);
  }

  return (
    <>
      <div class="wall-question">
        <div>
          <h2 data-read>{first.question}</h2>
          <p>
            {words.answers(question.answered)}.{' '}
            {(stage === VERDICT && solution && <b>{solution}</b>) ||
              (pinned.length < LETTERS.length ? words.pinTip : words.full)}
          </p>
          <p class="sr-only">{first.scene}</p>
        </div>
        {question.draws && <Pool draws={question.draws} chance={stage >= MARKS ? first.chance : undefined} />}
        <Button look="primary" onPress={revealAll}>
          {words.reveal[stage]}
        </Button>
      </div>
      <div class="wall-answers" data-pinned={pinned.length || undefined} style={rowsFor(pictures.length)}>
        {pinned.length > 0 && (
          <ul class="wall-pins" aria-label={words.pinned}>
            {pinned.map(({ picture, ...pin }) => (
              <li key={pin.key} class="wall-pin">
                <div class="wall-pin-head">
                  <h3 class="wall-letter">{pin.letter}</h3>
                  <Button
                    label={words.revealOne(words.reveal[pin.stage] ?? '', pin.letter)}
                    onPress={() => revealOne(pin, picture)}
                  >
                    {words.reveal[pin.stage]}
                  </Button>
                  <Button label={words.unpin(pin.letter)} onPress={() => togglePin(picture)}>
                    <Icon name="cross" />
                  </Button>
                </div>
                <Picture picture={picture} stage={pin.stage} />
                <p class="wall-said" data-read>
                  <span class="sr-only">{!picture.caption && picture.label}</span>
                  <b>{captionOf(picture, pin.stage)}</b>
                  {pin.stage === VERDICT && verdictOn(picture)}
                  {pin.stage === VERDICT && <span>{picture.why}</span>}
                </p>
              </li>
            ))}
          </ul>
        )}
        <ul class="wall-heaps">
          {heaps.map((alike) => (
            <li key={alike[0].heap.answer} class="wall-heap" style={{ '--pictures': alike.length }}>
              <p class="wall-count" style={{ '--share': alike[0].heap.count / question.answered }}>
                {words.share(alike[0].heap.count, question.answered)}
              </p>
              <div>
                {alike.map((picture) => {
                  const letter = pinned.find(({ key }) => key === picture.key)?.letter;
                  return (
                    <button
                      key={picture.key}
                      type="button"
                      aria-label={words.pin(picture.label)}
                      aria-pressed={letter !== undefined}
                      onClick={() => togglePin(picture)}
                    >
                      <Picture picture={picture} stage={stage} />
                      {letter && <span class="wall-letter" data-letter={letter} />}
                    </button>
                  );
                })}
              </div>
              <b class="wall-caption">
                {alike.length === 1 ? captionOf(alike[0], stage) : stage >= MARKS && alike[0].name}
              </b>
              {stage === VERDICT && verdictOn(alike[0])}
            </li>
          ))}
        </ul>
      </div>
    </>
  );
}
