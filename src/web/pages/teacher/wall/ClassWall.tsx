import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { LessonEntry } from '../../../../classroom/answers.ts';
import type { WallQuestion } from '../../../../classroom/wall.ts';
import { ask } from '../../../platform/http.ts';
import { useWords } from '../context.ts';
import { Select } from '../parts/fields.tsx';
import { classRoute } from '../routes.ts';
import type { Room } from '../useClass.ts';
import { useAnswer } from '../useRequest.tsx';
import { Wall } from './Wall.tsx';

/** The wall of the lesson in the address, or else of the one under way. */
export function ClassWall({
  room: { secret, view },
  rest,
}: {
  room: Room;
  rest: readonly string[];
}): JSX.Element | null {
  const { wall: words, projector } = useWords();
  const [lesson, setLesson] = useState(Number(rest[0]) || 0);
  const query = lesson ? `?lesson=${lesson}` : '';
  const { answer: lessons = [] } = useAnswer(
    () => ask<LessonEntry[]>(secret, 'GET', 'class/lessons'),
    [JSON.stringify(view.assignment)],
  );
  // The class is asked for every second, and its wall with it.
  const { answer, problem } = useAnswer(
    () => ask<{ questions: WallQuestion[] }>(secret, 'GET', `class/wall${query}`),
    [view, lesson],
  );
  // A lost request must not take down what she has pinned, and the same answers need no redrawing.
  const last = useRef<WallQuestion[] | undefined>(undefined);
  last.current = answer?.questions ?? last.current;
  const questions = useMemo(() => last.current, [JSON.stringify(last.current)]);

  function choose(number: number): void {
    setLesson(number);
    history.replaceState(null, '', classRoute(view.id, 'wall', ...(number ? [String(number)] : [])));
  }
  const earlier = lessons
    .slice(0, -1)
    .map(({ number, startedAt }) => ({ value: number, name: words.lessonOn(number, startedAt) }));
  return (
    <>
      {problem}
      {(questions || earlier.length > 0) && (
        <Wall
          questions={questions ?? []}
          task={!lesson && view.assignment?.game ? view.assignment : undefined}
          empty={words.waiting}
        >
          {earlier.length > 0 && (
            <Select
              label={words.lesson}
              choices={[{ value: 0, name: words.underWay }, ...earlier.reverse()]}
              value={lesson === lessons.at(-1)?.number ? 0 : lesson}
              onChange={choose}
            />
          )}
          <a class="button" href="#/teach/show">
            {projector.title}
          </a>
        </Wall>
      )}
    </>
  );
}
