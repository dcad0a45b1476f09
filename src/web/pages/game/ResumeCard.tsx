import type { JSX } from 'preact';
import { shellWords } from '../../platform/language.ts';

interface Props {
  score: number;
  fromLink: boolean;
  onKeep(): void;
  onReplace(): void;
}

/** Stands between a run in progress and anything that would end it. */
export function ResumeCard({ score, fromLink, onKeep, onReplace }: Props): JSX.Element {
  const words = shellWords().resume;
  return (
    <section class="card cover-card" aria-labelledby="resume-title" data-read>
      <h2 id="resume-title">{words.title}</h2>
      <div id="resume-about" class="story">
        {fromLink && <p>{words.linked}</p>}
        <p>{words.about(score)}</p>
      </div>
      <div class="actions">
        <button type="button" class="button" onClick={onReplace}>
          {words.replace}
        </button>
        <button type="button" class="button primary" aria-describedby="resume-about" onClick={onKeep}>
          {words.keep}
        </button>
      </div>
    </section>
  );
}
