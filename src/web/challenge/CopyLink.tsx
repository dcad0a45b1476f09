import './challenge.css';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { ChallengeWords } from '../../text/en/challenge.ts';

const THIS_COMPUTER = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** Plain http:// has no clipboard API, and a browser may refuse it. The older command copies what is selected. */
async function copy(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand('copy');
  }
}

export function CopyLink({ link, words }: { link: string; words: ChallengeWords }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean>();
  return (
    <>
      <div class="challenge-link">
        <input
          aria-label={words.link}
          ref={field}
          type="text"
          value={link}
          readOnly
          onFocus={() => field.current?.select()}
        />
        <button
          type="button"
          class="button primary"
          onClick={() => field.current && copy(field.current).then(setCopied)}
        >
          {words.copy}
        </button>
        <p role="status">{copied !== undefined && (copied ? words.copied : words.copyByHand)}</p>
      </div>
      {THIS_COMPUTER.test(location.hostname) && <p class="note">{words.onlyHere}</p>}
    </>
  );
}
