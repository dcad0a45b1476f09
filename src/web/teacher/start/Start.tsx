import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useLoaded } from '../../controls/useLoaded.ts';
import { ask, troubleOf } from '../../pupil/api.ts';
import type { Route } from '../../shell/route.ts';
import { useWords } from '../context.ts';
import { Panel } from '../controls.tsx';
import { keys } from '../keys.ts';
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

export function Start({ route: { query } }: { route: Route }): JSX.Element | null {
  const words = useWords().start;
  const [given] = useState(query.get('key') ?? query.get('staff') ?? undefined);
  useEffect(() => {
    if (given) history.replaceState(null, '', '#/teach');
  }, []);
  const server = useLoaded(hasServer, []);
  if (server === undefined) return null;
  return (
    <div class="teach-body teach-columns">
      {server && <Classes given={given} />}
      <LinkMaker isMain={!server} />
      {!server && (
        <Panel title={words.noServer.title}>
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
