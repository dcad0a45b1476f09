import './parents.css';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { ClassView, PupilEntry } from '../../../../classroom/answers.ts';
import type { PupilStory } from '../../../../classroom/skills.ts';
import { canAt, type SkillWords } from '../../../../text/trail-words.ts';
import { AnimalFace } from '../../../ui/AnimalFace.tsx';
import { focusBest } from '../../../ui/focus.ts';
import { Emblem } from '../../home/art/Emblem.tsx';
import { SkillsSummary } from '../../progress/SkillsSummary.tsx';
import { trailsIn, useWords } from '../context.ts';
import { Button } from '../parts/buttons.tsx';
import { ChangeLine } from './ChangeLine.tsx';
import { changesIn, forParents } from './story.ts';

export interface Sheet {
  pupil: PupilEntry;
  story: PupilStory;
}

function ParentSheet({ pupil, story, view }: Sheet & { view: ClassView }): JSX.Element {
  const { skills, summary, games } = useWords();
  const words = skills.parents;
  const changes = changesIn(story, trailsIn(games));
  const { told, named, compared } = forParents(story, changes);
  const lead = changes.find(({ skill }) => skill === told.habits[0]?.skill) ?? changes[0];
  const met = Object.fromEntries(changes.map(({ entry, skill }) => [skill, entry.skills[skill] as SkillWords]));
  const namesOf = (ids: string[]): string[] => ids.map((id) => met[id]?.name ?? id);
  return (
    <article class="teach-parent-sheet">
      <header>
        <AnimalFace animal={pupil.animal} />
        <div>
          <h2>
            <bdi>{pupil.name}</bdi>
          </h2>
          <p class="note">{words.about(view.name, view.server.now)}</p>
        </div>
      </header>
      {lead ? (
        // One summary for every trail. Only the habit needs more of its trail's words than its skill's.
        <SkillsSummary
          say={{
            ...summary,
            noneWorking: words.noneWorking,
            secureAbout: [named.secure.length > 0 && words.also(namesOf(named.secure)), summary.secureAbout]
              .filter(Boolean)
              .join(' '),
          }}
          words={{ ...lead.entry, skills: met }}
          pupil={told}
          answered={story.skills.flatMap(({ latest }) => latest)}
        />
      ) : (
        <p>{words.nothing}</p>
      )}
      {named.working.length > 0 && <p class="note">{words.alsoWorking(namesOf(named.working))}</p>}
      {compared.length > 0 && (
        <section class="teach-parent-changes">
          <h3>
            <Emblem name="chart" /> {words.change}
          </h3>
          {compared.map(({ entry, skill, change }) => (
            <div key={skill}>
              <p>{canAt(entry.skills[skill] as SkillWords, change.first.strengths[0] ?? 'easy')}</p>
              <ChangeLine entry={entry} change={change} />
            </div>
          ))}
        </section>
      )}
      {lead && <p class="note">{words.fair}</p>}
    </article>
  );
}

interface Props {
  sheets: readonly Sheet[];
  view: ClassView;
  onClose(): void;
}

/** A page for each child's family. It asks to print as soon as it is shown. */
export function ParentSheets({ sheets, view, onClose }: Props): JSX.Element {
  const words = useWords().skills.parents;
  useEffect(() => {
    focusBest();
    print();
  }, []);
  return (
    <>
      <div class="teach-row teach-screen teach-narrow">
        <h2 class="teach-grow">{words.count(sheets.length)}</h2>
        <Button onPress={onClose}>{words.close}</Button>
        <Button look="primary" onPress={() => print()}>
          {words.again}
        </Button>
      </div>
      {sheets.map((sheet) => (
        <ParentSheet key={sheet.pupil.id} {...sheet} view={view} />
      ))}
    </>
  );
}
