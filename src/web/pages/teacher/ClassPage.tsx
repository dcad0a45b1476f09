import './head.css';
import type { FunctionComponent, JSX } from 'preact';
import { isUnknown } from '../../platform/http.ts';
import { goTo } from '../../platform/route.ts';
import { announce } from '../../ui/announce.ts';
import { Emblem, type EmblemName } from '../home/art/Emblem.tsx';
import { useWords } from './context.ts';
import { forgetClass, type HeldClass } from './keys.ts';
import { Lesson } from './lesson/Lesson.tsx';
import { Button } from './parts/buttons.tsx';
import { Panel, Problem } from './parts/panels.tsx';
import { Cards } from './pupils/Cards.tsx';
import { Pupils } from './pupils/Pupils.tsx';
import { Lessons } from './report/Lessons.tsx';
import { ReportPage } from './report/ReportPage.tsx';
import { classRoute, type Tab, tabs } from './routes.ts';
import { Settings } from './Settings.tsx';
import { SkillsPage } from './skills/SkillsPage.tsx';
import { Units } from './units/Units.tsx';
import { type Room, useClass } from './useClass.ts';
import { useRequest } from './useRequest.tsx';
import { ClassWall } from './wall/ClassWall.tsx';

const pages: Record<Tab, { emblem: EmblemName; Shown: FunctionComponent<{ room: Room; rest: readonly string[] }> }> = {
  lesson: { emblem: 'apple', Shown: Lesson },
  wall: { emblem: 'shape', Shown: ClassWall },
  skills: { emblem: 'star', Shown: SkillsPage },
  lessons: { emblem: 'map', Shown: Lessons },
  units: { emblem: 'bulb', Shown: Units },
  pupils: { emblem: 'backpack', Shown: Pupils },
  cards: { emblem: 'card', Shown: Cards },
  report: { emblem: 'chart', Shown: ReportPage },
  settings: { emblem: 'pencil', Shown: Settings },
};

/** `rest` is what the address has after the tab. */
export function ClassPage({ held, tab, rest }: { held: HeldClass; tab: Tab; rest: readonly string[] }): JSX.Element {
  const words = useWords();
  const { room, trouble } = useClass(held);
  const { run, problem } = useRequest();
  if (isUnknown(trouble)) return <OldLink id={held.id} />;

  const { Shown } = pages[tab];
  const paused = room?.view.paused;
  async function switchPause(): Promise<void> {
    await room?.change('PATCH', '', { paused: !paused });
    announce(paused ? words.pause.over : words.pause.on);
  }
  return (
    <>
      <div class="awning teach-head teach-screen">
        <nav aria-label={words.pages}>
          {tabs.map((name) => (
            <a
              key={name}
              href={classRoute(held.id, name)}
              aria-current={name === tab ? 'page' : undefined}
              data-autofocus={name === tab || undefined}
            >
              <Emblem name={pages[name].emblem} />
              {words.tabs[name]}
            </a>
          ))}
        </nav>
        <a href="#/teach">{words.allClasses}</a>
        {paused && <strong>{words.pause.paused}</strong>}
        {room && (
          <Button onPress={() => run(switchPause)}>
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true" fill="currentColor" stroke-width="2">
              <path d={paused ? 'M7 4.5v15L19 12z' : 'M7 5h2v14H7zm8 0h2v14h-2z'} />
            </svg>
            {paused ? words.pause.resume : words.pause.pause}
          </Button>
        )}
      </div>
      <div class="teach-body teach-stack">
        <Problem>{trouble && words.reconnecting}</Problem>
        {problem}
        {room && <Shown key={rest.join()} room={room} rest={rest} />}
      </div>
    </>
  );
}

function OldLink({ id }: { id: string }): JSX.Element {
  const words = useWords();
  function leave(): void {
    forgetClass(id);
    goTo('#/teach');
  }
  return (
    <div class="teach-body">
      <Panel emblem="key" title={words.oldLink.title}>
        <p role="alert">{words.oldLink.about}</p>
        <div class="teach-row">
          <Button look="primary" onPress={leave}>
            {words.allClasses}
          </Button>
        </div>
      </Panel>
    </div>
  );
}
