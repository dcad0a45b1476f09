import './copy-link.css';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { ChallengeWords } from '../../text/en/challenge.ts';
import { copyField, isLoopback } from '../platform/links.ts';

type Words = Pick<ChallengeWords, 'link' | 'copy' | 'copied' | 'copyByHand'> & { onlyHere?: string };

export function CopyLink({ link, words }: { link: string; words: Words }): JSX.Element {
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
          onClick={() => field.current && copyField(field.current).then(setCopied)}
        >
          {words.copy}
        </button>
        <p role="status">{copied !== undefined && (copied ? words.copied : words.copyByHand)}</p>
      </div>
      {words.onlyHere && isLoopback(link) && <p class="note">{words.onlyHere}</p>}
    </>
  );
}
