import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { shellWords } from '../../../../web/platform/language.ts';
import { Dialog } from '../../../../web/ui/Dialog.tsx';

export function Why({ title, lines }: { title: string; lines: readonly string[] }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { why, help } = shellWords();
  return (
    <>
      <button type="button" class="button nc-why" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {why}
      </button>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {lines.map((line) => (
            <p key={line}>{line}</p>
          ))}
          <button type="button" class="button primary" onClick={() => setOpen(false)}>
            {help.done}
          </button>
        </Dialog>
      )}
    </>
  );
}
