import type { ComponentChildren, JSX } from 'preact';
import { shellWords } from '../../platform/language.ts';
import { Icon } from '../../ui/Icon.tsx';

/** Back, and the button that submits a step's form. */
export function StepActions({ onBack, children }: { onBack(): void; children: ComponentChildren }): JSX.Element {
  return (
    <div class="actions">
      <button type="button" class="button" onClick={onBack}>
        {shellWords().back}
      </button>
      <button type="submit" class="button primary">
        {children}
        <Icon name="right" />
      </button>
    </div>
  );
}
