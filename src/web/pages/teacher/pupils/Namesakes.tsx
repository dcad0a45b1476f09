import type { JSX } from 'preact';
import type { ClassView } from '../../../../classroom/answers.ts';
import { namesakesIn } from '../../../../classroom/namesakes.ts';
import { useWords } from '../context.ts';

export function Namesakes({ view }: { view: ClassView }): JSX.Element | null {
  const words = useWords().pupils;
  const names = namesakesIn(view.pupils.filter(({ removed }) => !removed)).flatMap(([first]) => first?.name ?? []);
  return names.length > 0 ? <p class="teach-tip">{words.namesakes(names)}</p> : null;
}
