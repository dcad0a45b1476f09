import './teacher.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { TeacherWords } from '../../../text/en/teacher.ts';
import { type PageProps, usePage } from '../../ui/page.ts';
import { useLoaded } from '../../ui/useLoaded.ts';
import { Playground } from '../home/art/Playground.tsx';
import { ClassPage } from './ClassPage.tsx';
import { loadGamesWords, WordsContext } from './context.ts';
import { keys } from './keys.ts';
import { tabs } from './routes.ts';
import { Start } from './start/Start.tsx';
import { Units } from './units/Units.tsx';

/** @public The build reads this: a child's device keeps nothing that only this page leads to. */
export const needsNetwork = true;

export const staysMounted = true;

/** `#/teach` lists her classes, and `#/teach/<class>/<tab>` is one of them. */
export function Page({ words, route }: PageProps<TeacherWords>): JSX.Element | null {
  const games = useLoaded(loadGamesWords, []);
  const all = useMemo(() => games && { ...words, games }, [words, games]);
  const [id, tab = '', ...rest] = route.rest.split('/');
  const held = keys.value.classes.find((each) => each.id === id);
  usePage({ title: held?.name ?? words.title, help: words.help });
  const sheet = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => sheet.current?.scrollTo(0, 0), [route.rest]);
  if (!all) return null;
  return (
    <WordsContext.Provider value={all}>
      {!held && id !== 'units' && <Playground />}
      <div class="sheet teach" ref={sheet}>
        {held ? (
          <ClassPage key={held.id} held={held} tab={tabs.find((name) => name === tab) ?? 'lesson'} rest={rest} />
        ) : id === 'units' ? (
          <div class="teach-body teach-stack">
            <Units rest={[tab, ...rest]} />
          </div>
        ) : (
          <Start route={route} />
        )}
      </div>
    </WordsContext.Provider>
  );
}
