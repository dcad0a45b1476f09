import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { shellWords } from '../platform/language.ts';
import { focusBest } from './focus.ts';
import { Icon } from './Icon.tsx';
import { ReadAloud } from './ReadAloud.tsx';

interface Props {
  title: string;
  wide?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal card, open for as long as it is rendered. Closing gives the focus back. */
export function Dialog({ title, wide, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    focusBest();
    return () => {
      element?.close();
    };
  }, []);

  return (
    <dialog ref={dialog} class={wide ? 'card dialog wide' : 'card dialog'} aria-labelledby={id} onClose={onClose}>
      <div class="awning dialog-head">
        <h2 id={id} data-read>
          {title}
        </h2>
        <ReadAloud />
        <button type="button" class="round" aria-label={shellWords().close} onClick={onClose}>
          <Icon name="cross" />
        </button>
      </div>
      <div class="dialog-body" data-read>
        {children}
      </div>
    </dialog>
  );
}
