import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { shellWords } from '../../../../web/platform/language.ts';
import { Dialog } from '../../../../web/ui/Dialog.tsx';
import { Icon } from '../../../../web/ui/Icon.tsx';
import type { SharedSentences } from '../../words/en/shared.ts';
import { Art, Line } from '../art/shapes.tsx';

export interface NewsLine {
  text: string;
  /** A small picture ahead of the words. */
  mark?: ComponentChildren;
  /** What it did to the meter. */
  change?: string;
  loud?: boolean;
}

function Told({ text, mark, change, loud }: NewsLine): JSX.Element {
  return (
    <p class={loud ? 'who-line who-loud' : 'who-line'}>
      {mark}
      <span>
        {text} {change && <b class="who-change">{change}</b>}
      </span>
    </p>
  );
}

interface Props {
  words: SharedSentences;
  lines: readonly NewsLine[];
  log(): NewsLine[];
  /** Whether the next press of Hint gives the answer. */
  nudged: boolean;
  onHint(): void;
}

/** What has just happened, with the hint and the log. */
export function News({ words, lines, log, nudged, onHint }: Props): JSX.Element {
  const [logged, setLogged] = useState<NewsLine[]>();
  return (
    <div class="card who-news-card">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls when the text is enlarged */}
      <section class="who-news" aria-label={words.news} tabIndex={0} data-read>
        {lines.map((line) => (
          <Told key={line.text} {...line} />
        ))}
      </section>
      <button type="button" class="button who-tool" data-once onClick={onHint}>
        <Icon name="hint" />
        {nudged ? words.showAnswer : shellWords().hint}
      </button>
      <button type="button" class="button who-tool" onClick={() => setLogged(log())}>
        <Art box="0 0 24 24" class="icon">
          <Line d="M4 6h.1M4 12h.1M4 18h.1M10 6h10m-10 6h10m-10 6h10" color="currentColor" width={3} />
        </Art>
        {words.logButton}
      </button>
      {logged && (
        <Dialog title={words.logTitle} onClose={() => setLogged(undefined)}>
          {logged.length === 0 && <p>{words.logEmpty}</p>}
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
