import './wall.css';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Task } from '../../../../classroom/requests.ts';
import type { WallQuestion } from '../../../../classroom/wall.ts';
import { announcements } from '../../../ui/announce.ts';
import { Segments } from '../../../ui/Segments.tsx';
import { useWords } from '../context.ts';
import { Select } from '../parts/fields.tsx';
import { Waiting } from '../parts/panels.tsx';
import { Answers } from './Answers.tsx';
import { firstQuestion, inSteadyOrder, questionAlong } from './heaps.ts';

interface Props {
  questions: readonly WallQuestion[];
  /** The class's task, whose questions come first. */
  task?: Task | null;
  /** What to say while there are none. */
  empty: string;
  /** More beside the choice of question. */
  children?: ComponentChildren;
}

/** A class's first answers, a question at a time. It is for the projector, so nothing in it says whose they are. */
export function Wall({ questions, task, empty, children }: Props): JSX.Element {
  const { wall: words, games } = useWords();
  const [chosen, choose] = useState<string>();
  const [seen] = useState<string[]>([]);
  // What the last page said aloud may have had names in it.
  useLayoutEffect(() => {
    announcements.value = [];
  }, []);

  // Until she chooses or touches one, it follows the version that most pupils have.
  const shown = questions.find(({ question }) => question === chosen) ?? firstQuestion(questions, task);
  const numbers = [...new Set(questions.map(({ number }) => number))];
  const sameNumber = questions.filter(({ number }) => number === shown?.number);
  const versions = inSteadyOrder(seen, sameNumber, ({ question }) => question);
  const promptOf = ({ game, heaps }: WallQuestion): string => {
    const step = heaps[0]?.steps[0];
    return (step && games[game].tell?.(step)?.onWall?.question) ?? '';
  };

  return (
    <div class="wall">
      <div class="teach-row wall-choices">
        {shown && (
          <>
            <span aria-hidden="true">{words.question}</span>
            <Segments
              label={words.question}
              choices={numbers.map((value) => ({ value, name: value }))}
              value={shown.number}
              onChange={(number) => choose(questionAlong(questions, shown, number, task)?.question)}
            />
          </>
        )}
        {shown && versions.length > 1 && (
          <Select
            label={words.version}
            choices={versions.map((each, index) => ({
              value: each.question,
              name: words.versionOf(index + 1, promptOf(each), each.answered),
            }))}
            value={shown.question}
            onChange={choose}
          />
        )}
        <span class="teach-grow" />
        {children}
      </div>
      {versions.length > 2 && questions.every(({ answered }) => answered === 1) && (
        <p class="teach-tip">{words.allDiffer}</p>
      )}
      {shown ? (
        <Answers key={shown.question} question={shown} onTouch={() => choose(shown.question)} />
      ) : (
        <Waiting>
          <p>{empty}</p>
        </Waiting>
      )}
    </div>
  );
}
