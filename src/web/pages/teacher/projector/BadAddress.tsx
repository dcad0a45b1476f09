import type { JSX } from 'preact';
import { usePage } from '../../../ui/page.ts';
import { useWords } from '../context.ts';
import { Problem } from '../parts/panels.tsx';

export function BadAddress({ problem, detail }: { problem?: string; detail?: string }): JSX.Element {
  const words = useWords();
  usePage({ title: words.title });
  return (
    <div class="sheet teach">
      <div class="teach-body teach-stack">
        <Problem>{problem ?? words.projector.badLink}</Problem>
        {detail && <p lang="en">{detail}</p>}
        <div class="teach-row">
          <a class="button primary" href="#/teach">
            {words.title}
          </a>
        </div>
      </div>
    </div>
  );
}
