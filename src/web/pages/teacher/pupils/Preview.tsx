import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { fullName, type ListedPupil, shortNames } from '../../../../class-list/names.ts';
import type { ClassList } from '../../../../class-list/read.ts';
import { MAX_NAME_LENGTH } from '../../../../classroom/limits.ts';
import { goTo } from '../../../platform/route.ts';
import { announce } from '../../../ui/announce.ts';
import { Segments } from '../../../ui/Segments.tsx';
import { useWords } from '../context.ts';
import { Check, Form } from '../parts/fields.tsx';
import { Table } from '../parts/panels.tsx';
import { classRoute } from '../routes.ts';
import type { Room } from '../useClass.ts';
import { useRequest } from '../useRequest.tsx';

/** Her changes follow the pupil, not the row, so they outlast more typing in the list. */
type Changes = Record<string, { name?: string; wanted?: boolean }>;

function keysOf(pupils: readonly ListedPupil[]): string[] {
  const seen = new Map<string, number>();
  return pupils.map((pupil) => {
    const key = `${fullName(pupil)}\n${pupil.id}`;
    seen.set(key, (seen.get(key) ?? 0) + 1);
    return `${key}\n${seen.get(key)}`;
  });
}

/** Exactly what will be sent, for her to check and change. */
export function Preview({ room, list }: { room: Room; list: ClassList }): JSX.Element {
  const { list: words, pupils: pupilWords } = useWords();
  const [full, setFull] = useState(false);
  const [changes, setChanges] = useState<Changes>({});
  const { run, problem } = useRequest();
  const members = room.view.pupils;

  const listed = useMemo(() => {
    const keys = keysOf(list.pupils);
    const [alone, apart] = [[], members.map(({ name }) => name)].map((taken) => shortNames(list.pupils, taken));
    return list.pupils.map((pupil, index) => {
      const isMember = members.some(({ name, schoolId }) =>
        pupil.id && schoolId ? schoolId === pupil.id : name === fullName(pupil) || name === alone?.[index],
      );
      return {
        key: keys[index] ?? '',
        whole: fullName(pupil),
        short: apart?.[index] ?? '',
        schoolId: pupil.id,
        isMember,
      };
    });
  }, [list, members.length]);
  const rows = listed.map((row) => ({
    ...row,
    name: full ? row.whole : row.short,
    wanted: !row.isMember,
    ...changes[row.key],
  }));
  const hasIds = rows.some(({ schoolId }) => schoolId);
  const chosen = rows.filter(({ wanted }) => wanted).map(({ name, schoolId }) => ({ name, schoolId }));
  const change = (key: string, to: Changes[string]): void =>
    setChanges({ ...changes, [key]: { ...changes[key], ...to } });

  async function add(): Promise<void> {
    if (chosen.length === 0) return;
    await room.change('POST', '/pupils', { pupils: chosen });
    announce(words.added(chosen.length));
    goTo(classRoute(room.view.id, 'cards'));
  }

  return (
    <Form onSubmit={() => run(add)}>
      <div class="teach-row">
        <p class="teach-grow" role="status">
          <b>{words.found(rows.length)}</b>
        </p>
        <Segments
          label={words.show}
          choices={[false, true].map((value) => ({ value, name: value ? words.full : words.short }))}
          value={full}
          onChange={setFull}
        />
        <button type="submit" class="button primary" aria-disabled={chosen.length === 0}>
          {words.add(chosen.length)}
        </button>
      </div>
      {problem}
      {list.skipped.length > 0 && (
        <details>
          <summary>{words.skipped(list.skipped.length)}</summary>
          <ul class="note">
            {list.skipped.slice(0, 100).map((row) => (
              <li key={row}>{words.reasons[row.reason](row.text)}</li>
            ))}
          </ul>
        </details>
      )}
      <Table label={words.preview}>
        <thead>
          <tr>
            <th>{words.inList}</th>
            <th>{words.shownAs}</th>
            {hasIds && <th>{pupilWords.schoolId}</th>}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ key, whole, name, schoolId, wanted, isMember }) => (
            <tr key={key}>
              <th scope="row">
                <Check checked={wanted} onChange={(checked) => change(key, { wanted: checked })}>
                  <bdi>{whole}</bdi>
                </Check>
              </th>
              <td>
                {wanted ? (
                  <input
                    type="text"
                    aria-label={words.shownAsFor(whole)}
                    value={name}
                    required
                    maxLength={MAX_NAME_LENGTH}
                    onInput={(event) => change(key, { name: event.currentTarget.value })}
                  />
                ) : (
                  isMember && words.already
                )}
              </td>
              {hasIds && <td>{schoolId}</td>}
            </tr>
          ))}
        </tbody>
      </Table>
    </Form>
  );
}
