import type { JSX } from 'preact';
import { useWords } from './context.ts';
import { Waiting } from './parts/panels.tsx';
import { classRoute } from './routes.ts';

export function NoPupils({ classId }: { classId: string }): JSX.Element {
  const { lesson: words, list } = useWords();
  return (
    <Waiting>
      <h2>{words.empty}</h2>
      <p>{words.emptyAbout}</p>
      <a class="button primary" href={classRoute(classId, 'pupils')}>
        {list.title}
      </a>
    </Waiting>
  );
}
