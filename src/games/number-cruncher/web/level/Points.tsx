import type { JSX } from 'preact';
import { POINTS_PER_BONUS, POINTS_PER_SPARE, SPARES_PER_BONUS } from '../../rules/levels.ts';
import type { LevelComplete } from '../../rules/types.ts';
import type { CruncherWords } from '../../words/choices.ts';
import { Cog } from '../art/Cog.tsx';
import { times } from '../art/paper.tsx';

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
export function Points({ words, level }: { words: CruncherWords; level: LevelComplete }): JSX.Element {
  const { number } = words;
  return (
    <section class="nc-points" aria-labelledby="nc-points" data-read>
      <h3 id="nc-points">{words.level.points}</h3>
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
    </section>
  );
}
