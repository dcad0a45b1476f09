import './sum.css';
import type { JSX } from 'preact';
import { Dialog } from '../../../../web/ui/Dialog.tsx';
import { mostHalvingTries } from '../../rules/halving.ts';
import { POINTS_PER_BONUS, POINTS_PER_SPARE, SPARES_PER_BONUS } from '../../rules/levels.ts';
import type { LevelComplete } from '../../rules/types.ts';
import type { CruncherWords } from '../../words/choices.ts';
import { Cog } from '../art/Cog.tsx';
import { times } from '../art/paper.tsx';

interface Props {
  words: CruncherWords;
  level: LevelComplete;
  onClose(): void;
}

/** More cogs than this are too small to count. */
const MOST_DRAWN = 45;

function Cogs({ count, group, ringed }: { count: number; group: number; ringed?: boolean }): JSX.Element {
  const drawn = Math.min(count, MOST_DRAWN);
  return (
    <div class="nc-cogs" style={{ '--shrink': Math.sqrt(Math.max(1, drawn / 10)) }} aria-hidden="true">
      {times(Math.ceil(drawn / group), (index) => {
        const size = Math.min(group, drawn - index * group);
        return (
          <span class={ringed && size === group ? 'ringed' : undefined}>
            {times(size, () => (
              <Cog />
            ))}
          </span>
        );
      })}
      {count > drawn && <b>…</b>}
    </div>
  );
}

/** The level's sum, with every spare there to be counted. */
function Points({ words, level }: Omit<Props, 'onClose'>): JSX.Element {
  const { number } = words;
  return (
    <div class="nc-points">
      <div>
        <Cogs count={level.bank} group={5} />
        <p>
          {words.level.bankPoints(level.bank, POINTS_PER_SPARE)} <b>{number(level.bankPoints)}</b>
        </p>
      </div>
      <div>
        <Cogs count={level.earned} group={SPARES_PER_BONUS} ringed />
        <p>
          {words.level.bonusPoints(level.bonusPoints / POINTS_PER_BONUS, POINTS_PER_BONUS)}{' '}
          <b>{number(level.bonusPoints)}</b>
        </p>
        <small>{words.level.bonusRule}</small>
      </div>
      <div class="nc-total">
        <p>
          {words.level.total} <b>{number(level.points)}</b>
        </p>
        <small>{words.level.score(level)}</small>
      </div>
    </div>
  );
}

/** The player's tries on each track beside halving's, a block for each try. */
function Tries({ words, level }: Omit<Props, 'onClose'>): JSX.Element {
  const { halving } = words;
  const most = Math.max(...level.tracks.flatMap((track) => [track.guesses.length, track.halving]));
  const bar = (tries: number): JSX.Element => (
    <td>
      <b>{words.number(tries)}</b> <i style={{ '--tries': tries }} />
    </td>
  );
  return (
    <div class="nc-tries" style={{ '--most': most }}>
      <p>
        <b>{words.comparison(level)}</b> {halving.most(level.max, mostHalvingTries(level.max))}
      </p>
      <table>
        <tr>
          <th scope="col">{words.trackSign}</th>
          <th scope="col">{halving.you}</th>
          <th scope="col">{halving.halving}</th>
        </tr>
        {level.tracks.map((track, index) => (
          <tr key={track}>
            <th scope="row">{words.number(index + 1)}</th>
            {bar(track.guesses.length)}
            {bar(track.halving)}
          </tr>
        ))}
      </table>
    </div>
  );
}

export function SumDialog({ onClose, ...props }: Props): JSX.Element {
  return (
    <Dialog wide title={props.words.level.points} onClose={onClose}>
      <div class="nc-sum" tabIndex={-1} data-autofocus>
        <Points {...props} />
        <Tries {...props} />
      </div>
    </Dialog>
  );
}
