import type { JSX } from 'preact';
import type { Role } from '../../rules/review.ts';
import type { PartProps } from './props.ts';

/** The chart, for screen readers. */
export function ChartTable<T extends Role>({ review, role, words, turnWords }: PartProps<T>): JSX.Element {
  const headings = [turnWords.heading, words.start, words.choice, words.luck, words.end, words.story];
  return (
    <div class="sr-only">
      <table>
        <caption>{words.caption}</caption>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {review.turns.map((turn) => (
            <tr key={turn.turn}>
              <th scope="row">{turn.turn}</th>
              <td>{words.percent(turn.before)}</td>
              <td>{words.change(turn.choice)}</td>
              <td>{words.change(turn.luck)}</td>
              <td>{words.percent(turn.after)}</td>
              <td>{[...words.movesOf(turn, role).map(words.plainly), ...words.luckOf(turn)].join(' ')}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
