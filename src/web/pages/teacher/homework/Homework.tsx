import '../head.css';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { pileOf, type Work } from '../../../../classroom/hand-in/pile.ts';
import { toldApart } from '../../../../classroom/namesakes.ts';
import { storyFrom } from '../../../../classroom/story.ts';
import { firstAnswersIn, wallOf } from '../../../../classroom/wall.ts';
import { usePage } from '../../../ui/page.ts';
import { useLoaded } from '../../../ui/useLoaded.ts';
import { Emblem } from '../../home/art/Emblem.tsx';
import { trailsIn, useWords } from '../context.ts';
import { byName } from '../names.tsx';
import { Waiting } from '../parts/panels.tsx';
import { SkillsGrid } from '../skills/SkillsGrid.tsx';
import { Wall } from '../wall/Wall.tsx';
import { links, openLinks } from './kept.ts';
import { Links, type NamedWork } from './Links.tsx';

const emblems = { links: 'card', wall: 'shape', skills: 'chart' } as const;
const tabs = Object.keys(emblems) as (keyof typeof emblems)[];

function named(work: readonly Work[]): NamedWork[] {
  return byName(toldApart(work.map((each) => ({ ...each, name: each.initials }))));
}

function Skills({ work }: { work: readonly NamedWork[] }): JSX.Element | null {
  const { homework: words, games } = useWords();
  const trails = trailsIn(games).map(({ trail }) => trail.game.trail);
  const stories = useLoaded(() => Promise.all(work.map(({ id, session }) => storyFrom(id, [session], trails))), [work]);
  if (!stories) return null;
  if (stories.every(({ standings }) => standings.length === 0)) {
    return (
      <Waiting>
        <p>{work.length > 0 ? words.noSkills : words.nothingYet}</p>
      </Waiting>
    );
  }
  return (
    <SkillsGrid
      pupils={stories}
      nameOf={(id) => work.find((each) => each.id === id)?.name ?? ''}
      storyOf={async (id) => stories.find((each) => each.id === id) as (typeof stories)[number]}
    />
  );
}

/** Handed-in links, with their wall and their skills, all worked out here. */
export function Homework(props: { tab: string | undefined }): JSX.Element {
  const all = useWords();
  const words = all.homework;
  const tab = tabs.find((name) => name === props.tab) ?? 'links';
  const [wanted, want] = useState<string>();
  const opened = useLoaded(() => openLinks(links.value), [links.value]);
  const pile = useMemo(() => pileOf(opened ?? [], wanted), [opened, wanted]);
  const work = useMemo(() => named(pile.work), [pile]);
  // In the order of their random ids, since that of the links would tell whose answers are whose.
  const questions = useMemo(
    () =>
      wallOf([...work].sort((a, b) => (a.id < b.id ? -1 : 1)).map(({ session, id }) => firstAnswersIn(session, id))),
    [work],
  );
  usePage({ title: words.title, hidesPlayer: tab === 'wall', help: [words.about, words.clearAbout] });
  return (
    <div class="sheet teach">
      <div class="awning teach-head teach-screen">
        <nav aria-label={words.pages}>
          {tabs.map((name) => (
            <a
              key={name}
              href={`#/teach/homework/${name}`}
              aria-current={name === tab ? 'page' : undefined}
              data-autofocus={(name === tab && tab !== 'links') || undefined}
            >
              <Emblem name={emblems[name]} />
              {words.tabs[name]}
            </a>
          ))}
        </nav>
        <a href="#/teach">{all.title}</a>
      </div>
      <div class="teach-body teach-stack">
        {tab === 'links' && <Links pile={pile} work={work} onChoose={want} />}
        {tab === 'skills' && opened && <Skills work={work} />}
        {tab === 'wall' && opened && (
          <Wall questions={questions} empty={work.length > 0 ? all.wall.none : words.nothingYet} />
        )}
      </div>
    </div>
  );
}
