import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TeacherLink } from '../../../classroom/answers.ts';
import { ask } from '../../platform/http.ts';
import { goTo } from '../../platform/route.ts';
import { announce } from '../../ui/announce.ts';
import { useWords } from './context.ts';
import { forgetClass, keepClass, keys } from './keys.ts';
import { Button, Confirm } from './parts/buttons.tsx';
import { Field, Form, LinkField } from './parts/fields.tsx';
import { Panel } from './parts/panels.tsx';
import { Reach } from './Reach.tsx';
import { saveFile } from './save-file.ts';
import type { Room } from './useClass.ts';
import { useRequest } from './useRequest.tsx';

function Name({ room }: { room: Room }): JSX.Element {
  const words = useWords();
  const [name, setName] = useState(room.view.name);
  const { run, problem } = useRequest();
  return (
    <Form onSubmit={() => run(() => room.change('PATCH', '', { name }).then(() => announce(words.saved)))}>
      <Field label={words.start.className} value={name} onInput={setName}>
        <button type="submit" class="button">
          {words.settings.rename}
        </button>
      </Field>
      {problem}
    </Form>
  );
}

function Link({ room: { view, secret } }: { room: Room }): JSX.Element {
  const words = useWords().settings;
  const [shown, setShown] = useState(false);
  const { staff } = keys.value;
  async function replace(staffKey: string): Promise<void> {
    const link = await ask<TeacherLink>(staffKey, 'POST', `classes/${view.id}/link`);
    keepClass(link, link.teacherKey);
    setShown(true);
  }
  return (
    <Panel emblem="key" title={words.link}>
      <p>{words.linkAbout}</p>
      {shown && <LinkField label={words.link} link={`${view.server.address}#/teach?key=${secret}`} />}
      <div class="teach-row">
        <Button onPress={() => setShown(!shown)}>{shown ? words.hideLink : words.showLink}</Button>
        {staff && <Confirm action={words.newLink} about={words.newLinkAbout} work={() => replace(staff)} />}
      </div>
      {!staff && <p class="note">{words.newLinkNeedsStaff}</p>}
    </Panel>
  );
}

export function Settings({ room }: { room: Room }): JSX.Element {
  const words = useWords().settings;
  const { view, secret } = room;
  const { run, problem } = useRequest();

  async function save(): Promise<void> {
    const everything = JSON.stringify(await ask(secret, 'GET', 'class/export'));
    saveFile(view.name, 'json', new Blob([everything], { type: 'application/json' }));
  }
  async function remove(): Promise<void> {
    await ask(secret, 'DELETE', 'class');
    forgetClass(view.id);
    goTo('#/teach');
  }
  return (
    <div class="teach-columns teach-settings">
      <Panel emblem="pencil" title={words.name}>
        <Name room={room} />
      </Panel>
      <Panel emblem="card" title={words.address}>
        <LinkField label={words.addressLabel} link={view.server.address} />
        <Reach server={view.server} />
        <p class="note">{words.addressAbout}</p>
      </Panel>
      <Link room={room} />
      <Panel emblem="backpack" title={words.data}>
        <p>{words.stored}</p>
        <p>{view.expiresAt === null ? words.kept : words.expires(view.expiresAt)}</p>
        {problem}
        <div class="teach-row">
          <Button onPress={() => run(save)}>{words.export}</Button>
          <Confirm danger action={words.delete} about={words.deleteAbout(view.name)} work={remove} />
        </div>
      </Panel>
    </div>
  );
}
