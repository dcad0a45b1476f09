import './scoreboard.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { shellWords } from '../../../../web/platform/language.ts';
import { Status } from '../../../../web/ui/Status.tsx';
import type { Point } from '../../rules/board.ts';
import { shapes } from '../../rules/shapes.ts';
import { Bananas } from '../art/Bananas.tsx';
import { Layer, scatter, times } from '../art/draw.tsx';
import { MonkeyHead } from '../art/MonkeyHead.tsx';
import { ShapeIcon } from '../figure/ShapeIcon.tsx';
import type { GeoboardWords } from '../words.ts';

const bananas = <Bananas />;
const face = (
  <Layer box="-70 -72 140 130">
    <MonkeyHead mood="calm" />
  </Layer>
);

/** Bunches burst from a place in the window and fly into the counter that holds them. */
function Shower({ from }: { from: Point }): JSX.Element {
  function aim(shower: HTMLElement | null): void {
    const { x = 0, y = 0 } = shower?.getBoundingClientRect() ?? {};
    shower?.style.setProperty('--from', `translate(${from.x - x}px,${from.y - y}px)`);
  }
  return (
    <span class="gm-shower" ref={aim}>
      {times(7, (index) => (
        <span
          key={index}
          style={{
            '--burst': `translate(${index * 44 - 132}px,${scatter(index) * -110}px)`,
            '--start': `${index * 40}ms`,
          }}
        >
          {bananas}
        </span>
      ))}
    </span>
  );
}

interface Props {
  words: GeoboardWords;
  round: number;
  score: number;
  monkeysLeft: number;
  showerFrom: Point | undefined;
}

/** The eleven shapes in order, the bananas and the monkeys, in the top bar. */
export function Scoreboard({ words, round, score, monkeysLeft, showerFrom }: Props): JSX.Element {
  const { progress } = words.screen;
  const track = useMemo(
    () => (
      <ol class="gm-track" aria-label={words.round(round)}>
        {shapes.map((shape, index) => {
          const [name, done, now] = [words.names[shape], index + 1 < round, index + 1 === round];
          return (
            <li key={shape} class={done ? 'gm-done' : undefined} aria-current={now ? 'step' : undefined} title={name}>
              <span role="img" aria-label={now ? name : done ? progress.done(name) : progress.toDo(name)}>
                <ShapeIcon shape={shape} />
              </span>
            </li>
          );
        })}
      </ol>
    ),
    [round, words],
  );
  return (
    <Status>
      {track}
      <span class="gm-counter" role="img" aria-label={words.screen.bananas(score)}>
        {bananas}
        <b key={score}>{shellWords().number(score)}</b>
        {showerFrom && <Shower from={showerFrom} />}
      </span>
      <span class="gm-counter" role="img" aria-label={words.screen.monkeysLeft(monkeysLeft)}>
        {face}
        <b key={monkeysLeft}>{monkeysLeft}</b>
      </span>
    </Status>
  );
}
