import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../../ui/Dialog.tsx';
import { useWords } from '../context.ts';
import { useRequest } from '../useRequest.tsx';

interface ButtonProps {
  look?: 'primary' | 'danger';
  /** A fuller name, for one of many buttons alike. It holds the visible text. */
  label?: string;
  onPress(): void;
  children: ComponentChildren;
}

export function Button({ look, label, onPress, children }: ButtonProps): JSX.Element {
  return (
    <button type="button" class={`button ${look ?? ''}`} aria-label={label} onClick={onPress}>
      {children}
    </button>
  );
}

interface ConfirmProps {
  /** The button's text, and the question's title. */
  action: string;
  label?: string;
  about: string;
  danger?: boolean;
  work(): Promise<unknown>;
}

/** A button for something that cannot be undone, which first says what will happen. */
export function Confirm({ action, label, about, danger, work }: ConfirmProps): JSX.Element {
  const words = useWords();
  const [asking, setAsking] = useState(false);
  const { run, problem } = useRequest();
  const close = (): void => setAsking(false);
  const look = danger ? 'danger' : undefined;
  return (
    <>
      <Button look={look} label={label} onPress={() => setAsking(true)}>
        {action}
      </Button>
      {asking && (
        <Dialog title={action} onClose={close}>
          <p>{about}</p>
          {problem}
          <div class="teach-row teach-end">
            <button type="button" class="button" data-autofocus onClick={close}>
              {words.cancel}
            </button>
            <Button look={look ?? 'primary'} onPress={() => run(() => work().then(close))}>
              {action}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

/** While it is `refused`, the form says why. */
export function Submit({ refused, children }: { refused: boolean; children: ComponentChildren }): JSX.Element {
  return (
    <button type="submit" class={refused ? 'button' : 'button primary'} aria-disabled={refused}>
      {children}
    </button>
  );
}
