import type { JSX } from 'preact';
import { isName, MAX_HEADER_ROWS, type Meaning } from '../../../../class-list/headings.ts';
import type { Layout } from '../../../../class-list/layout.ts';
import type { ClassList } from '../../../../class-list/read.ts';
import { shellWords } from '../../../platform/language.ts';
import { useWords } from '../context.ts';
import { Select } from '../parts/fields.tsx';
import { Table } from '../parts/panels.tsx';

const SAMPLE_ROWS = 3;

interface Props {
  list: ClassList;
  open?: boolean;
  onChange(layout: Layout): void;
}

/** The top of the table, with a choice of meaning above each column. */
export function ColumnPicker({ list: { table, layout }, open, onChange }: Props): JSX.Element {
  const words = useWords().list;
  const { rows } = table;
  const { headerRows, headings, unclear } = layout;
  // Where no column of names can be vouched for, none is offered as chosen.
  const meanings = layout.meanings.map((meaning) =>
    unclear === 'which-names' && isName(meaning) ? undefined : meaning,
  );
  const choices = [
    { value: undefined, name: words.ignored },
    ...Object.entries(words.meanings).map(([value, name]) => ({ value: value as Meaning, name })),
  ];

  function pick(column: number, meaning: Meaning | undefined): void {
    // A meaning moves to the column that she picked.
    const others = meanings.map((other) => (other === meaning ? undefined : other));
    onChange({ headerRows, headings, meanings: others.map((other, at) => (at === column ? meaning : other)) });
  }

  const firstShown = Math.max(headerRows - 1, 0);
  return (
    <details open={open}>
      <summary>{words.columns}</summary>
      <div class="teach-stack">
        <Table label={words.columns}>
          <thead>
            <tr>
              {meanings.map((meaning, column) => (
                <th key={column}>
                  <Select
                    label={words.column(column + 1)}
                    choices={choices}
                    value={meaning}
                    onChange={(picked) => pick(column, picked)}
                  />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(firstShown, headerRows + SAMPLE_ROWS).map((row, index) => (
              <tr key={row} class={firstShown + index < headerRows ? 'teach-removed' : undefined}>
                {meanings.map((_, column) => (
                  <td key={column}>{row[column]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </Table>
        <Select
          label={words.headerRows}
          choices={Array.from({ length: Math.min(rows.length, MAX_HEADER_ROWS) + 1 }, (_, value) => ({
            value,
            name: shellWords().number(value),
          }))}
          value={headerRows}
          onChange={(count) => onChange({ meanings, headerRows: count, headings: rows[count - 1] ?? [] })}
        />
      </div>
    </details>
  );
}
