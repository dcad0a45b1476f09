import './parents.css';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { ClassView, PupilEntry } from '../../../../classroom/answers.ts';
import type { PupilStory } from '../../../../classroom/skills.ts';
import { AnimalFace } from '../../../ui/AnimalFace.tsx';
import { focusBest } from '../../../ui/focus.ts';
import { Emblem } from '../../home/art/Emblem.tsx';
import { SkillsSummary } from '../../progress/SkillsSummary.tsx';
import { trailsIn, useWords } from '../context.ts';
import { Button } from '../parts/buttons.tsx';
import { ChangeLine } from './ChangeLine.tsx';
import { changesIn, forParents } from './story.ts';

/** The skills that were practised last. More would not fit the page. */
const MOST_CHANGES = 4;
const MANY_STANDINGS = 10;

export interface Sheet {
  pupil: PupilEntry;
  story: PupilStory;
}

function ParentSheet({ pupil, story, view }: Sheet & { view: ClassView }): JSX.Element {
  const { skills, summary, games } = useWords();
  const words = skills.parents;
  const changes = changesIn(story, trailsIn(games));
  const told = forParents(story);
  const lead = changes.find(({ skill }) => skill === told.habits[0]?.skill) ?? changes[0];
  // The one thing to try comes last, from the trail of the habit or else of the latest work.
  const entries = [...new Set(changes.map(({ entry }) => entry))].sort(
    (a, b) => Number(a === lead?.entry) - Number(b === lead?.entry),
  );
  const compared = changes.filter(({ change }) => change.latest).slice(0, MOST_CHANGES);
  return (
    <article class="teach-parent-sheet" data-full={told.standings.length > MANY_STANDINGS}>
      <header>
        <AnimalFace animal={pupil.animal} />
        <div>
          <h2>
            <bdi>{pupil.name}</bdi>
          </h2>
          <p class="note">{words.about(view.name, view.server.now)}</p>
        </div>
      </header>
      {changes.length === 0 && <p>{words.nothing}</p>}
      {entries.map((entry) => (
        <section key={entry.id} class="teach-parent-trail">
          <p>{entry.name}</p>
          <SkillsSummary
            say={{ ...summary, noneWorking: words.noneWorking }}
            words={entry}
            pupil={told}
            answered={story.skills.flatMap(({ latest }) => latest)}
          />
        </section>
      ))}
      {compared.length > 0 && (
        <section class="teach-parent-changes">
          <h3>
            <Emblem name="chart" /> {words.change}
          </h3>
          {compared.map(({ entry, skill, change }) => (
            <div key={skill}>
              <p>{entry.skills[skill]?.can}</p>
              <ChangeLine entry={entry} change={change} />
            </div>
          ))}
        </section>
      )}
      {changes.length > 0 && <p class="note">{words.fair}</p>}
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
