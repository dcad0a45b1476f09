import './start.css';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { ClassView, SchoolView } from '../../../../classroom/answers.ts';
import { ask, isUnknown, troubleOf } from '../../../platform/http.ts';
import { isLoopback, ownAddress } from '../../../platform/links.ts';
import type { Route } from '../../../platform/route.ts';
import { useLoaded } from '../../../ui/useLoaded.ts';
import { useWords } from '../context.ts';
import { keepStaffKey, keys } from '../keys.ts';
import { Panel } from '../parts/panels.tsx';
import { useAnswer } from '../useRequest.tsx';
import { Classes } from './Classes.tsx';
import { LinkMaker } from './LinkMaker.tsx';

async function hasServer(): Promise<boolean> {
  try {
    await ask('', 'GET', 'health');
    return true;
  } catch (error) {
    const trouble = troubleOf(error);
    return trouble === 'unavailable' || (trouble === 'offline' && keys.peek().classes.length > 0);
  }
}

/** What her keys let her learn of the server. */
async function askSchool(): Promise<SchoolView | undefined> {
  const {
    staff,
    classes: [held],
  } = keys.peek();
  if (!staff) {
    const view = held && (await ask<ClassView>(held.key, 'GET', 'class').catch(() => undefined));
    return view && { address: view.server.address, classes: [] };
  }
  try {
    return await ask(staff, 'GET', 'classes');
  } catch (error) {
    if (isUnknown(troubleOf(error))) keepStaffKey(undefined);
    throw error;
  }
}

export function Start({ route: { query } }: { route: Route }): JSX.Element | null {
  const { start: words, units, homework, projector, paper } = useWords();
  const given = query.get('key') ?? query.get('staff') ?? undefined;
  useEffect(() => {
    if (given) history.replaceState(null, '', '#/teach');
  }, [query]);
  const server = useLoaded(hasServer, []);
  const { answer: school, problem } = useAnswer(askSchool, [keys.value.staff]);
  // The command opens her page at localhost, which no pupil can reach.
  const address = school && isLoopback(ownAddress()) ? school.address : ownAddress();
  if (server === undefined) return null;
  return (
    <div class={`teach-start ${server ? 'teach-columns' : 'teach-stack'}`}>
      {server && <Classes key={given && query} given={given} all={school?.classes ?? []} listProblem={problem} />}
      <LinkMaker address={address} isMain={!server} />
      <Panel emblem="backpack" title={homework.title}>
        <p>{homework.about}</p>
        <div class="teach-row">
          <a class="button" href="#/teach/homework">
            {homework.open}
          </a>
        </div>
      </Panel>
      <Panel emblem="pencil" title={projector.title}>
        <p>{projector.about}</p>
        <div class="teach-row">
          <a class="button" href="#/teach/show">
            {projector.open}
          </a>
          <a class="button" href="#/teach/paper/dots">
            {paper.dots}
          </a>
        </div>
      </Panel>
      <Panel emblem="bulb" title={units.title}>
        <p>{units.about}</p>
        <div class="teach-row">
          <a class="button" href="#/teach/units">
            {units.allUnits}
          </a>
        </div>
      </Panel>
      {!server && (
        <Panel emblem="magnifier" title={words.noServer.title}>
          <p>{words.noServer.progress}</p>
          <p>{words.noServer.about}</p>
          <p>
            <code>recess classroom</code>
          </p>
          <ul class="help-lines">
            {words.noServer.gains.map((gain) => (
              <li key={gain}>{gain}</li>
            ))}
          </ul>
        </Panel>
      )}
    </div>
  );
}
