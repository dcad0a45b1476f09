import type { JSX } from 'preact';
import type { Report } from '../../../../classroom/answers.ts';
import type { GameId } from '../../../../games/rules.ts';
import { shellWords } from '../../../platform/language.ts';
import { mistakeWords, useWords } from '../context.ts';
import { Table } from '../parts/panels.tsx';
import { commonestMistake, skillOf } from './sheet.ts';

/** Each pupil's reasoning in one game. It is in the order of their names, and ranks nobody. */
export function WorkTable({ game, pupils }: { game: GameId; pupils: Report['pupils'] }): JSX.Element {
  const { report: words, pupils: pupilWords, skills, games } = useWords();
  const { name: gameName, skill, levels } = games[game];
  const { number } = shellWords();
  const isSet = games[game].trail !== undefined;
  return (
    <section class="teach-stack teach-tight teach-work">
      <h3>{gameName}</h3>
      <p class="note">{words.measure(skill.name, skill.about)}</p>
      <Table label={gameName}>
        <thead>
          <tr>
            <th>{pupilWords.name}</th>
            <th>{skill.name}</th>
            {(isSet ? [words.sets] : [words.measured, words.furthest, words.attempts]).map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
            <th>{words.hints}</th>
            <th>{words.commonest}</th>
          </tr>
        </thead>
        <tbody>
          {pupils.map(({ id, name, games: { [game]: work } }) => {
            if (!work) return null;
            const mistake = commonestMistake(work);
            const share = isSet ? work.skill : skillOf(work);
            const figures = isSet
              ? [number(work.runs)]
              : [number(work.measured), levels(work.levels), number(work.attempts)];
            return (
              <tr key={id}>
                <th scope="row">
                  <bdi>{name}</bdi>
                </th>
                <td>
                  {share === null ? (
                    words.unmeasured
                  ) : (
                    <span class="teach-skill">
                      <svg viewBox="0 0 100 14" aria-hidden="true">
                        <rect width="100" height="14" rx="4" />
                        <rect width={share * 100} height="14" rx="4" />
                      </svg>
                      {isSet ? skills.of(Math.round(share * work.measured), work.measured) : words.percent(share)}
                    </span>
                  )}
                </td>
                {figures.map((figure, column) => (
                  <td key={column}>{figure}</td>
                ))}
                <td>{number(work.hints)}</td>
                <td>
                  {mistake ? words.times(mistakeWords(games, game, mistake[0]).name, mistake[1]) : words.noMistake}
                </td>
              </tr>
            );
          })}
        </tbody>
      </Table>
    </section>
  );
}
