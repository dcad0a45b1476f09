import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { fullName, type ListedPupil } from '../../../../class-list/names.ts';
import type { ClassList } from '../../../../class-list/read.ts';
import { folded } from '../../../../class-list/words.ts';
import { MAX_NAME_LENGTH } from '../../../../classroom/limits.ts';
import { findMembers, shortNames } from '../../../../classroom/newcomers.ts';
import { goTo } from '../../../platform/route.ts';
import { announce } from '../../../ui/announce.ts';
import { Segments } from '../../../ui/Segments.tsx';
import { useWords } from '../context.ts';
import { Check, Form, Select } from '../parts/fields.tsx';
import { Table } from '../parts/panels.tsx';
import { classRoute } from '../routes.ts';
import type { Room } from '../useClass.ts';
import { useRequest } from '../useRequest.tsx';

/** Her changes follow the pupil, not the row, so they outlast more typing in the list. */
type Changes = Record<string, { name?: string; wanted?: boolean }>;

/** The answer that a member of the class is not in the list. */
const NOBODY = 'nobody';

function keysOf(pupils: readonly ListedPupil[]): string[] {
  const seen = new Map<string, number>();
  return pupils.map((pupil) => {
    const key = `${fullName(pupil)}|${pupil.id}`;
    seen.set(key, (seen.get(key) ?? 0) + 1);
    return `${key}|${seen.get(key)}`;
  });
}

/** Exactly what will be sent, for her to check and change. */
export function Preview({ room, list }: { room: Room; list: ClassList }): JSX.Element {
  const { list: words, pupils: pupilWords } = useWords();
  const [full, setFull] = useState(false);
  const [changes, setChanges] = useState<Changes>({});
  const [answers, setAnswers] = useState<Record<string, string>>({});
  const { run, problem } = useRequest();
  const members = room.view.pupils;

  const keys = keysOf(list.pupils);
  const { memberOf, questions, shorts } = useMemo(() => {
    const picked = new Map(Object.entries(answers).map(([id, key]) => [id, keys.indexOf(key)]));
    // An answer about a pupil who is no longer in the list is asked again.
    for (const [id, key] of Object.entries(answers)) if (key !== NOBODY && !keys.includes(key)) picked.delete(id);
    const taken = members.map(({ name }) => name);
    return { ...findMembers(list.pupils, members, picked), shorts: shortNames(list.pupils, taken) };
  }, [list, members.length, answers]);
  const open = questions.filter(({ answer }) => answer === undefined);

  const rows = list.pupils.map((pupil, index) => {
    const [key = '', member, whole] = [keys[index], memberOf[index], fullName(pupil)];
    const isAsked = open.some(({ candidates }) => candidates.includes(index));
    const row = { key, whole, name: full ? whole : (shorts[index] ?? ''), wanted: !member, ...changes[key] };
    return { ...row, schoolId: pupil.id, member, isAsked, wanted: row.wanted && !isAsked };
  });
  const hasIds = rows.some(({ schoolId }) => schoolId);
  const chosen = rows.filter(({ wanted }) => wanted).map(({ name, schoolId }) => ({ name, schoolId }));
  const shown = [...members, ...chosen].map(({ name }) => folded(name.trim()));
  const isShared = (name: string): boolean =>
    shown.indexOf(folded(name.trim())) < shown.lastIndexOf(folded(name.trim()));
  const shared = chosen.find(({ name }) => isShared(name));
  const isReady = chosen.length > 0 && open.length === 0;
  const change = (key: string, to: Changes[string]): void =>
    setChanges({ ...changes, [key]: { ...changes[key], ...to } });

  async function add(): Promise<void> {
    if (!isReady) return;
    await room.change('POST', '/pupils', { pupils: chosen });
    announce(words.added(chosen.length));
    goTo(classRoute(room.view.id, 'cards'));
  }

  return (
    <Form onSubmit={() => run(add)}>
      {questions.map(({ member, candidates, answer }) => (
        <div key={member.id} class="teach-tip">
          <Select
            label={words.whoIs(member.name)}
            choices={[
              ...(answer === undefined ? [{ value: '', name: words.choose }] : []),
              ...candidates.map((at) => ({ value: keys[at] ?? '', name: words.sameChild(rows[at]?.whole ?? '') })),
              { value: NOBODY, name: words.anotherChild },
            ]}
            value={answer === undefined ? '' : (keys[answer] ?? NOBODY)}
            onChange={(key) => setAnswers({ ...answers, [member.id]: key })}
          />
        </div>
      ))}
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
        <button type="submit" class="button primary" aria-disabled={!isReady}>
          {words.add(chosen.length)}
        </button>
      </div>
      {problem}
      {shared && (
        <p class="teach-tip" role="status">
          {words.sameShown(shared.name)}
        </p>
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
          {rows.map(({ key, whole, name, schoolId, wanted, member, isAsked }) => (
            <tr key={key}>
              <th scope="row">
                <Check checked={wanted} onChange={(checked) => change(key, isAsked ? {} : { wanted: checked })}>
                  <bdi>{whole}</bdi>
                </Check>
              </th>
              <td>
                {wanted && (
                  <input
                    type="text"
                    aria-label={words.shownAsFor(whole)}
                    value={name}
                    required
                    maxLength={MAX_NAME_LENGTH}
                    onInput={(event) => change(key, { name: event.currentTarget.value })}
                  />
                )}
                {wanted && isShared(name) && <p class="teach-shared">{words.sameAsAnother}</p>}
                {isAsked ? words.answerFirst : member && !wanted && words.already(member.name)}
              </td>
              {hasIds && <td>{schoolId}</td>}
            </tr>
          ))}
        </tbody>
      </Table>
    </Form>
  );
}
