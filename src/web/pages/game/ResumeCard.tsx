import type { JSX } from 'preact';
import { shellWords } from '../../platform/language.ts';

interface Props {
  score: number;
  /** What asks for another game than this one. A teacher's new task is the main button. */
  clash?: 'link' | 'task';
  onKeep(): void;
  onReplace(): void;
}

/** Stands between a run in progress and anything that would end it. */
export function ResumeCard({ score, clash, onKeep, onReplace }: Props): JSX.Element {
  const words = shellWords().resume;
  const keep = { name: words.keep, press: onKeep };
  const [main, other] =
    clash === 'task'
      ? [{ name: words.newTask, press: onReplace }, keep]
      : [keep, { name: words.replace, press: onReplace }];
  return (
    <section class="card cover-card" aria-labelledby="resume-title" data-read>
      <h2 id="resume-title">{words.title}</h2>
      <div id="resume-about" class="story">
        {clash && <p>{words.clash[clash]}</p>}
        <p>{words.about(score)}</p>
      </div>
      <div class="actions">
        <button type="button" class="button" data-once onClick={other.press}>
          {other.name}
        </button>
        <button type="button" class="button primary" aria-describedby="resume-about" data-once onClick={main.press}>
          {main.name}
        </button>
      </div>
    </section>
  );
}
