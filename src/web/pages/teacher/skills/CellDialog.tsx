import type { JSX } from 'preact';
import type { PupilSkills, PupilStory } from '../../../../classroom/skills.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { type TrailEntry, useWords } from '../context.ts';
import { Button } from '../parts/buttons.tsx';
import { useAnswer } from '../useRequest.tsx';
import { Answers } from './Answers.tsx';
import { Mark } from './Mark.tsx';
import { cellsOf } from './story.ts';

interface SkillProps {
  entry: TrailEntry;
  skill: string;
  pupil: PupilSkills;
}

/** Where a pupil stands at each strength of a skill, and their habits in it. */
export function Standings({ entry, skill, pupil }: SkillProps): JSX.Element {
  const { skills: words, summary } = useWords();
  return (
    <>
      <ul class="teach-row teach-key">
        {cellsOf(pupil, skill).map(({ difficulty, standing, count, of }) => (
          <li key={difficulty}>
            <Mark standing={standing} />
            {words.cell(words.standings[standing], entry.difficulties[difficulty].name, count, of)}
          </li>
        ))}
      </ul>
      {pupil.habits.map(({ skill: own, mistake }, index) => {
        const { count = 0, of = 0 } = pupil.evidence.habits[index] ?? {};
        return own === skill ? (
          <p key={mistake} class="teach-tip">
            <b>{words.habit(entry.mistakes[mistake]?.name ?? mistake)}.</b> {summary.seen(count, of)}{' '}
            {entry.mistakes[mistake]?.tip}
          </p>
        ) : null;
      })}
    </>
  );
}

interface Props extends SkillProps {
  name: string;
  page?: string;
  storyOf(id: string): Promise<PupilStory>;
  onClose(): void;
}

/** The real answers that a cell rests on. */
export function CellDialog({ name, page, storyOf, onClose, ...cell }: Props): JSX.Element {
  const { skills: words, done } = useWords();
  const { entry, skill, pupil } = cell;
  const { answer: story, problem } = useAnswer(() => storyOf(pupil.id), [JSON.stringify(pupil)]);
  const puzzles = story?.skills.find((each) => each.skill === skill)?.latest ?? [];
  return (
    <Dialog wide title={`${name} · ${entry.skills[skill]?.name}`} onClose={onClose}>
      <Standings {...cell} />
      {problem}
      {cellsOf(pupil, skill)
        .reverse()
        .map(({ difficulty }) => (
          <section key={difficulty} class="teach-stack teach-tight">
            <h3>{words.latestAt(entry.difficulties[difficulty].name)}</h3>
            <Answers puzzles={puzzles.filter((each) => each.difficulty === difficulty)} />
          </section>
        ))}
      <div class="teach-row teach-end teach-foot">
        {page && (
          <a class="button" href={page}>
            {words.toPage}
          </a>
        )}
        <Button look="primary" onPress={onClose}>
          {done}
        </Button>
      </div>
    </Dialog>
  );
}
