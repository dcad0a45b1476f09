import './wheel-dialog.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { freshId } from '../../../../engine/id.ts';
import { streamsOf } from '../../../../engine/random.ts';
import { announce } from '../../../../web/ui/announce.ts';
import { Dialog } from '../../../../web/ui/Dialog.tsx';
import type { Beat } from '../../../../web/ui/presenter.ts';
import { useShow } from '../../../../web/ui/usePresenter.ts';
import { WHEEL, WHEEL_COUNTS, type WheelEvent } from '../../rules/heist/wheel.ts';
import type { HeistWords } from '../../words/heist.ts';
import { Change } from '../art/Change.tsx';
import { times } from '../art/shapes.tsx';
import { EventBadge, Wheel } from '../art/Wheel.tsx';
import { TAP } from '../play/sounds.ts';

const FEW = 20;
const MANY = 1000;
/** The counts on the way: early on the bars jump about, and later they hardly move. */
const STOPS = [3, 6, 10, 15, 20, 35, 60, 100, 160, 250, 400, 600, 800, 1000];
/** The share of all spins that fills a bar. */
const FULL_BAR = 0.3;

function countOf(slices: readonly number[], event: WheelEvent): number {
  return slices.filter((slice) => WHEEL[slice] === event).length;
}

/** The wheel, counted, with practice spins that are no part of the game. */
export function WheelDialog({ words, onClose }: { words: HeistWords; onClose(): void }): JSX.Element {
  const { wheel } = words.screen;
  const [trial, setTrial] = useState({ slices: [] as number[], number: 0 });
  const [beat, presenter] = useShow<Beat<number>>();
  const soFar = beat?.scene;
  const seen = trial.slices.slice(0, soFar);
  const lessonOf = (spins: number): string => (spins === MANY ? wheel.many : wheel.few);

  function spin(spins: number): void {
    const random = streamsOf(freshId())('practice');
    const slices = times(spins, () => random.int(0, WHEEL.length - 1));
    setTrial({ slices, number: trial.number + 1 });
    const beats = STOPS.filter((stop) => stop < spins).map((stop) => ({ scene: stop, ms: 190, sound: TAP }));
    const counts = WHEEL_COUNTS.map(({ event }) => wheel.count(words.wheelNames[event], countOf(slices, event)));
    presenter.start(beats, () => announce(...counts, lessonOf(spins)));
  }

  return (
    <Dialog title={wheel.open} wide onClose={onClose}>
      <div class="who-count-wheel">
        <div class="who-trial">
          <Wheel slice={trial.slices.at(-1)} spins={trial.number} spinning={soFar !== undefined} />
          <p>
            {seen.length
              ? `${wheel.spins(seen.length)} ${soFar ? '' : lessonOf(seen.length)}`
              : `${wheel.about} ${wheel.invite}`}
          </p>
          <div class="actions">
            <button type="button" class="button" onClick={() => spin(FEW)}>
              {wheel.spin(FEW)}
            </button>
            <button type="button" class="button primary" onClick={() => spin(MANY)}>
              {wheel.spin(MANY)}
            </button>
          </div>
        </div>
        <table>
          <thead>
            <tr>
              {[wheel.event, wheel.suspicion, wheel.slices, wheel.landed].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {WHEEL_COUNTS.map(({ event, slices, suspicion }) => {
              const count = countOf(seen, event);
              return (
                <tr key={event}>
                  <th scope="row">
                    <span class="who-line">
                      <EventBadge event={event} />
                      {words.wheelNames[event]}
                    </span>
                  </th>
                  <td>
                    <Change by={suspicion} />
                  </td>
                  <td>{slices}</td>
                  <td>
                    <span class="who-tally">
                      <b>{count}</b>
                      <span class="who-bar" style={{ '--expected': slices / WHEEL.length / FULL_BAR }}>
                        <i style={{ transform: `scaleX(${Math.min(1, count / (seen.length || 1) / FULL_BAR)})` }} />
                      </span>
                    </span>
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </Dialog>
  );
}
