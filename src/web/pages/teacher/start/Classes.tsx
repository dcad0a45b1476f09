import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ClassView, ListedClass, TeacherLink } from '../../../../classroom/answers.ts';
import { ask, troubleOf } from '../../../platform/http.ts';
import { goTo } from '../../../platform/route.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { useWords } from '../context.ts';
import { forgetClass, keepClass, keepStaffKey, keys, signOut } from '../keys.ts';
import { Confirm } from '../parts/buttons.tsx';
import { Field, Form } from '../parts/fields.tsx';
import { Panel } from '../parts/panels.tsx';
import { classRoute, keyIn, type Tab } from '../routes.ts';
import { useRequest } from '../useRequest.tsx';

/** Takes a teacher's link or the staff key, alone or in its link. The server says which it is. */
async function signIn(typed: string): Promise<void> {
  const secret = keyIn(typed);
  try {
    const view = await ask<ClassView>(secret, 'GET', 'class');
    keepClass(view, secret);
    location.replace(classRoute(view.id));
  } catch (error) {
    if (troubleOf(error) !== 'not-allowed') throw error;
    await ask(secret, 'GET', 'classes');
    keepStaffKey(secret);
  }
}

async function open(request: Promise<TeacherLink>, tab: Tab): Promise<void> {
  const link = await request;
  keepClass(link, link.teacherKey);
  goTo(classRoute(link.id, tab));
}

function NewClass({ staff }: { staff: string }): JSX.Element {
  const words = useWords().start;
  const [name, setName] = useState('');
  const { run, problem } = useRequest();
  return (
    <Panel emblem="plus" title={words.newClass}>
      <p>{words.newClassAbout}</p>
      <Form onSubmit={() => run(() => open(ask(staff, 'POST', 'classes', { name }), 'pupils'))}>
        <Field first label={words.className} value={name} onInput={setName}>
          <button type="submit" class="button primary">
            {words.create}
          </button>
        </Field>
        {problem}
      </Form>
    </Panel>
  );
}

interface UnusedProps {
  classes: readonly ListedClass[];
  remove(id: string): Promise<void>;
}

function Unused({ classes, remove }: UnusedProps): JSX.Element {
  const { start: words, settings } = useWords();
  return (
    <Panel emblem="magnifier" title={words.unused}>
      <p>{words.unusedAbout}</p>
      <ul class="teach-stack">
        {classes.map(({ id, name, unusedSince, daysLeft }) => (
          <li key={id} class="teach-row">
            <div class="teach-grow">
              {words.usedOn(name, unusedSince ?? 0)}
              {daysLeft !== null && <p class="note">{words.daysLeft(daysLeft)}</p>}
            </div>
            <Confirm
              danger
              action={settings.delete}
              label={words.deleteFor(name)}
              about={settings.deleteAbout(name)}
              work={() => remove(id)}
            />
          </li>
        ))}
      </ul>
    </Panel>
  );
}

interface Props {
  /** A secret that came in the address. */
  given?: string;
  /** Every class on the server, for whoever holds the staff key. */
  all: readonly ListedClass[];
  /** Why those could not be listed. */
  listProblem: JSX.Element;
}

export function Classes({ given, all, listProblem }: Props): JSX.Element {
  const words = useWords().start;
  const { staff, classes } = keys.value;
  const [typed, setTyped] = useState('');
  const { run, problem } = useRequest();
  const [deleted, setDeleted] = useState<string[]>([]);
  const listed = all.filter(({ id }) => !deleted.includes(id));
  const others = listed.filter(({ id }) => !classes.some((held) => held.id === id));
  const unused = listed.filter(({ unusedSince }) => unusedSince !== null);
  async function remove(id: string): Promise<void> {
    await ask(staff ?? '', 'DELETE', `classes/${id}`);
    forgetClass(id);
    setDeleted((ids) => [...ids, id]);
  }
  useEffect(() => {
    if (given) run(() => signIn(given));
  }, []);

  return (
    <div class="teach-stack">
      {classes.length > 0 && (
        <Panel emblem="apple" title={words.classes}>
          <ul class="teach-classes">
            {classes.map(({ id, name }) => (
              <li key={id}>
                <a href={classRoute(id)} data-autofocus>
                  <bdi>{name}</bdi>
                  <Icon name="right" />
                </a>
              </li>
            ))}
          </ul>
        </Panel>
      )}
      {staff && <NewClass staff={staff} />}
      {staff && unused.length > 0 && <Unused classes={unused} remove={remove} />}
      {staff && others.length > 0 && (
        <Panel emblem="backpack" title={words.others}>
          <ul class="teach-stack teach-tight">
            {others.map(({ id, name, createdAt }) => (
              <li key={id} class="teach-row">
                <span class="teach-grow">{words.madeOn(name, createdAt)}</span>
                <Confirm
                  action={words.newLink}
                  label={words.newLinkFor(name)}
                  about={words.newLinkAbout(name)}
                  work={() => open(ask(staff, 'POST', `classes/${id}/link`), 'settings')}
                />
              </li>
            ))}
          </ul>
        </Panel>
      )}
      <Panel emblem="key" title={words.signIn}>
        {!staff && <p>{words.signInAbout}</p>}
        <Form onSubmit={() => run(() => signIn(typed).then(() => setTyped('')))}>
          <Field secret label={words.secret} value={typed} onInput={setTyped}>
            <button type="submit" class="button">
              {words.open}
            </button>
          </Field>
          {problem}
          {listProblem}
        </Form>
        {(staff || classes.length > 0) && (
          <div class="teach-row">
            <Confirm action={words.signOut} about={words.signOutAbout} work={async () => signOut()} />
          </div>
        )}
      </Panel>
    </div>
  );
}
