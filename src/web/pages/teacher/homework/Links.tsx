import type { JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { MAX_LINKS, MAX_PASTE, type Pile, type Work } from '../../../../classroom/hand-in/pile.ts';
import type { Task } from '../../../../classroom/requests.ts';
import { type AllWords, useWords } from '../context.ts';
import { Confirm } from '../parts/buttons.tsx';
import { Form, Select } from '../parts/fields.tsx';
import { Panel, Problem, Table } from '../parts/panels.tsx';
import { describe } from '../task/tasks.ts';
import { addLinks, clearLinks, links } from './kept.ts';

export type NamedWork = Work & { name: string };

/** More than a class's links, and more than a text box can lay out in good time. */
const LONG_PASTE = 200_000;

export function nameOfTask(task: Task, words: AllWords): string {
  const { title, about } = describe(task, words);
  return [title, about, task.seed === null && words.homework.ownPuzzles].filter(Boolean).join(' · ');
}

/** How a run went, by its replay. */
export function resultOf({ session, task }: Work, { homework, games }: AllWords): string {
  const { endings } = session.view as { endings?: string[] };
  const { trail, levels } = games[task.game];
  const done =
    trail && endings
      ? homework.alone(endings.filter((each) => each === 'alone').length, endings.length)
      : levels(session.levels);
  return session.hints > 0 ? `${done}, ${homework.hints(session.hints)}` : done;
}

function Paste(): JSX.Element {
  const words = useWords().homework;
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const [problem, setProblem] = useState<ReturnType<typeof addLinks>>();
  const problems = { none: words.noLinks, 'too-many': words.tooMany(MAX_LINKS), 'too-long': words.tooLong(MAX_PASTE) };

  function read(pasted = ''): void {
    const box = field.current as HTMLTextAreaElement;
    const refused = addLinks(`${box.value}\n${pasted}`);
    setProblem(refused);
    if (!refused) box.value = '';
  }

  function readIfLong(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text') ?? '';
    if (pasted.length < LONG_PASTE) return;
    event.preventDefault();
    read(pasted);
  }

  return (
    <Form onSubmit={read}>
      <div class="teach-field">
        <label for={id}>{words.paste}</label>
        <textarea id={id} ref={field} rows={4} spellcheck={false} data-autofocus onPaste={readIfLong} />
      </div>
      <p class="note">{words.pasteAbout}</p>
      <Problem>{problem && problems[problem]}</Problem>
      <div class="teach-row">
        <button type="submit" class="button primary">
          {words.read}
        </button>
        {links.value.length > 0 && (
          <Confirm action={words.clear} about={words.clearAbout} danger work={async () => clearLinks()} />
        )}
      </div>
    </Form>
  );
}

interface Props {
  pile: Pile;
  work: readonly NamedWork[];
  onChoose(task: string | undefined): void;
}

/** Takes pasted links, and says what came of each. */
export function Links({ pile: { tasks, chosen, skipped }, work, onChoose }: Props): JSX.Element {
  const all = useWords();
  const words = all.homework;
  const names = tasks.map(({ task }) => nameOfTask(task, all));
  // Two tasks may differ in nothing but their puzzles.
  const choices = tasks.map(({ key, count, task }, index) => {
    const name = names[index] as string;
    const isShared = names.filter((other) => other === name).length > 1;
    return { value: key, name: words.taskOf(isShared ? `${name} · ${task.seed?.slice(0, 6)}` : name, count) };
  });
  return (
    <div class="teach-columns">
      <div class="teach-stack">
        <Panel emblem="card" title={words.open}>
          <Paste />
        </Panel>
        {skipped.length > 0 && (
          <Panel emblem="magnifier" title={words.skipped(skipped.length)}>
            <ul class="help-lines homework-skipped">
              {skipped.map(({ place, initials, fault }) => (
                <li key={place}>
                  <b>{words.link(place, initials)}:</b> {words.faults[fault]}
                </li>
              ))}
            </ul>
          </Panel>
        )}
      </div>
      <p class="sr-only" role="status">
        {work.length + skipped.length > 0 && `${words.handedIn(work.length)}. ${words.skipped(skipped.length)}.`}
      </p>
      <Panel emblem="backpack" title={words.handedIn(work.length)}>
        {tasks.length > 1 ? (
          <Select label={words.task} choices={choices} value={chosen} onChange={onChoose} />
        ) : (
          <p>{names[0] ?? words.about}</p>
        )}
        {work.length > 0 && (
          <Table label={words.handedIn(work.length)}>
            <thead>
              <tr>
                <th scope="col">{words.pupil}</th>
                <th scope="col">{words.result}</th>
              </tr>
            </thead>
            <tbody>
              {work.map((each) => (
                <tr key={each.id}>
                  <th scope="row">
                    <bdi>{each.name}</bdi>
                  </th>
                  <td>{resultOf(each, all)}</td>
                </tr>
              ))}
            </tbody>
          </Table>
        )}
      </Panel>
    </div>
  );
}
