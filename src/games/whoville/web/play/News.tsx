import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { shellWords } from '../../../../web/platform/language.ts';
import { announce } from '../../../../web/ui/announce.ts';
import { Dialog } from '../../../../web/ui/Dialog.tsx';
import { Icon } from '../../../../web/ui/Icon.tsx';
import type { SharedSentences } from '../../words/en/shared.ts';
import { Change } from '../art/Change.tsx';
import { Art, Line } from '../art/shapes.tsx';

export interface NewsLine {
  text: string;
  /** A small picture ahead of the words. */
  mark?: ComponentChildren;
  /** What it did to the meter. */
  change?: number;
  loud?: boolean;
  /** The longer explanation, which waits behind a button. */
  why?: string;
}

function Told({ text, mark, change, loud, why, onWhy }: NewsLine & { onWhy?(): void }): JSX.Element {
  return (
    <p class={loud ? 'who-line who-loud' : 'who-line'}>
      {mark}
      <span>
        {text} {change ? <Change by={change} /> : null}
      </span>
      {why && (
        <button type="button" class="button who-why" onClick={onWhy}>
          {shellWords().why}
        </button>
      )}
    </p>
  );
}

interface Props {
  words: SharedSentences;
  lines: readonly NewsLine[];
  /** Absent until something has happened. */
  log?(): NewsLine[];
  /** Whether the next press of Hint gives the answer. */
  nudged: boolean;
  onHint(): void;
}

/** What has just happened, with the hint and the log. */
export function News({ words, lines, log, nudged, onHint }: Props): JSX.Element {
  const [logged, setLogged] = useState<NewsLine[]>();
  const [asked, setAsked] = useState<string>();
  const story = lines.map(({ text }) => text).join();
  const shown = asked === story ? lines.flatMap(({ why, mark }) => (why ? { text: why, mark } : [])) : lines;

  function askWhy(): void {
    setAsked(story);
    announce(...lines.map(({ why }) => why));
  }

  return (
    <div class="card who-news-card">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls when the text is enlarged */}
      <section class="who-news" aria-label={words.news} tabIndex={0} data-read>
        {shown.map((line) => (
          <Told key={line.text} {...line} onWhy={askWhy} />
        ))}
      </section>
      <button type="button" class="button who-tool" data-once onClick={onHint}>
        <Icon name="hint" />
        {nudged ? words.showAnswer : shellWords().hint}
      </button>
      {log && (
        <button type="button" class="button who-tool" onClick={() => setLogged(log())}>
          <Art box="0 0 24 24" class="icon">
            <Line d="M4 6h.1M4 12h.1M4 18h.1M10 6h10m-10 6h10m-10 6h10" color="currentColor" width={3} />
          </Art>
          {words.logButton}
        </button>
      )}
      {logged && (
        <Dialog title={words.logTitle} onClose={() => setLogged(undefined)}>
          <ol class="who-log">
            {logged.map((line, index) => (
              <li key={line.text + index}>
                <Told {...line} />
              </li>
            ))}
          </ol>
        </Dialog>
      )}
    </div>
  );
}
