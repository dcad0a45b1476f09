import './teacher.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { TeacherWords } from '../../../text/en/teacher.ts';
import { type Route, visit } from '../../platform/route.ts';
import { type PageProps, usePage } from '../../ui/page.ts';
import { useLoaded } from '../../ui/useLoaded.ts';
import { Playground } from '../home/art/Playground.tsx';
import { ClassPage } from './ClassPage.tsx';
import { loadGamesWords, useWords, WordsContext } from './context.ts';
import { Homework } from './homework/Homework.tsx';
import { OneLink } from './homework/OneLink.tsx';
import { keys } from './keys.ts';
import { DotPaper } from './paper/DotPaper.tsx';
import { Worksheet } from './paper/Worksheet.tsx';
import { Projector } from './projector/Projector.tsx';
import { Shelf } from './projector/Shelf.tsx';
import { tabs } from './routes.ts';
import { Start } from './start/Start.tsx';
import { Units } from './units/Units.tsx';

/** @public The build reads this: a child's device keeps nothing that only this page leads to. */
export const needsNetwork = true;

export const staysMounted = true;

/** `#/teach` lists her classes, and `#/teach/<class>/<tab>` is one of them. */
function Classes({ route }: { route: Route }): JSX.Element {
  const words = useWords();
  const [id, tab = '', ...rest] = route.rest.split('/');
  const held = keys.value.classes.find((each) => each.id === id);
  // A class may be named after its teacher, and the wall shows no name.
  const isWall = held && tab === 'wall';
  usePage({ title: isWall ? words.wall.title : (held?.name ?? words.title), hidesPlayer: isWall, help: words.help });
  const sheet = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => sheet.current?.scrollTo(0, 0), [route.rest]);
  return (
    <>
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
    </>
  );
}

/** The pages that need no class come first. */
function pageAt(route: Route, opened: number): JSX.Element {
  const [first, second] = route.rest.split('/');
  if (route.name === 'hand-in') return <OneLink key={opened} />;
  if (first === 'homework') return <Homework tab={second} />;
  if (first === 'show') return second ? <Projector key={opened} game={second} /> : <Shelf />;
  if (first === 'paper') return second === 'dots' ? <DotPaper /> : <Worksheet key={opened} game={second} />;
  return <Classes route={route} />;
}

export function Page({ words, route }: PageProps<TeacherWords>): JSX.Element | null {
  const games = useLoaded(loadGamesWords, []);
  const all = useMemo(() => games && { ...words, games }, [words, games]);
  return all ? <WordsContext.Provider value={all}>{pageAt(route, visit.peek())}</WordsContext.Provider> : null;
}
