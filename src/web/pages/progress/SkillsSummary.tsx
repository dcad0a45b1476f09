import './skills-summary.css';
import type { JSX } from 'preact';
import type { AnsweredPuzzle, PupilSkills } from '../../../classroom/skills.ts';
import type { Step } from '../../../engine/session.ts';
import { givenIn } from '../../../play/puzzles/given.ts';
import type { Habit } from '../../../play/puzzles/knowledge.ts';
import type { SetTypes } from '../../../play/puzzles/set.ts';
import type { SummaryWords } from '../../../text/en/skills-summary.ts';
import { canAt, type SkillWords, type TrailWords } from '../../../text/trail-words.ts';
import { Icon } from '../../ui/Icon.tsx';
import { screenOf } from '../../ui/puzzles/parts.ts';
import { Emblem } from '../home/art/Emblem.tsx';

interface Props {
  say: SummaryWords;
  /** The trail's words. Only its own skills are shown. */
  words: TrailWords;
  pupil: Omit<PupilSkills, 'id'>;
  /** Where to find each habit's real answer, the latest first. It is drawn if `loadSkills` has fetched its skill. */
  answered: readonly AnsweredPuzzle[];
}

function RealAnswer({
  words,
  answered,
  skill,
  mistake,
}: Pick<Props, 'words' | 'answered'> & Habit): JSX.Element | null {
  const given = answered
    .flatMap(({ steps }) => steps.flatMap((step) => givenIn(step as unknown as Step<SetTypes>) ?? []))
    .find((each) => each.view.puzzle.skill === skill && each.mistake === mistake);
  if (!given) return null;
  const { puzzle } = given.view;
  const [own, Figure] = [words.skills[skill] as SkillWords, screenOf(skill)?.Figure];
  return (
    <figure>
      {Figure && <Figure puzzle={puzzle} words={words} answer={given.answer} marked />}
      <figcaption>
        <b>{own.prompt(puzzle)}</b> {words.set.gave(own.answer(puzzle, given.answer))}
      </figcaption>
    </figure>
  );
}

/** One child on one trail, for a parent: what is secure, what is being worked on, any habit, and one thing to try. */
export function SkillsSummary({ say, words, pupil, answered }: Props): JSX.Element {
  const here = <Each extends { skill: string }>(list: Each[], evidence: PupilSkills['evidence']['habits']) =>
    list.flatMap((each, index) => {
      const own = words.skills[each.skill];
      return own ? { ...each, own, count: 0, of: 0, ...evidence[index] } : [];
    });
  const standings = here(pupil.standings, pupil.evidence.standings);
  const habits = here(pupil.habits, pupil.evidence.habits);
  const secure = standings.filter(({ standing }) => standing === 'secure');
  const hardest = secure.filter(({ skill }, index) => secure[index + 1]?.skill !== skill);
  const working = standings.filter(({ standing }) => standing !== 'secure');
  const weakest = [...working].sort((a, b) => b.of - b.count - (a.of - a.count))[0] ?? secure.at(-1);
  const toTry = habits[0] ? words.mistakes[habits[0].mistake]?.tip : weakest?.own.atHome;

  return (
    <div class="skills-summary" data-read>
      <div class="skills-secure">
        <h3>
          <Icon name="check" /> {say.secure}
        </h3>
        <ul>
          {hardest.map(({ own, difficulty }) => (
            <li key={own.name}>
              {canAt(own, difficulty)}{' '}
              <small>
                {say.strengths(
                  secure
                    .filter((each) => each.own === own)
                    .map(({ difficulty }) => words.difficulties[difficulty].name),
                )}
              </small>
            </li>
          ))}
        </ul>
        <p class="note">{secure.length > 0 ? say.secureAbout : say.noneSecure}</p>
      </div>
      <div class="skills-working">
        <h3>
          <Icon name="right" /> {say.working}
        </h3>
        <ul>
          {working.map(({ skill, own, difficulty, standing, count, of }) => (
            <li key={skill + difficulty}>
              {canAt(own, difficulty)}{' '}
              <small>
                {words.difficulties[difficulty].name}. {say[standing === 'starting' ? 'starting' : 'alone'](count, of)}
              </small>
            </li>
          ))}
        </ul>
        {working.length === 0 && <p class="note">{say.noneWorking}</p>}
      </div>
      {habits.map(({ skill, mistake, own, count, of }) => (
        <div key={skill + mistake} class="skills-habit">
          <div>
            <h3>
              <Emblem name="magnifier" /> {say.habit(own.name)}
            </h3>
            <p>{words.habits[mistake]}</p>
            <p class="note">{say.seen(count, of)}</p>
          </div>
          <RealAnswer words={words} answered={answered} skill={skill} mistake={mistake} />
        </div>
      ))}
      {toTry && (
        <div class="skills-at-home">
          <h3>
            <Emblem name="bulb" /> {say.atHome}
          </h3>
          <p>{toTry}</p>
        </div>
      )}
    </div>
  );
}
