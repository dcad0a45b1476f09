import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RunRecord } from '../../../play/record.ts';
import { handInText } from '../../../text/catalogues.ts';
import { shellWords } from '../../platform/language.ts';
import { laterWithWords } from '../../ui/later.tsx';

const HandInDialog = laterWithWords(handInText, async () => (await import('./HandInDialog.tsx')).HandInDialog);

/** The button on an ending that gives a link to send to a teacher. */
export function HandIn({ record }: { record: RunRecord }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button hand-in" onClick={() => setOpen(true)}>
        {shellWords().ending.handIn}
      </button>
      {open && <HandInDialog record={record} onClose={() => setOpen(false)} />}
    </>
  );
}
