import type { JSX } from 'preact';
import { Icon } from '../../../../web/ui/Icon.tsx';

export function OnwardButton({ children, onPress }: { children: string; onPress(): void }): JSX.Element {
  return (
    <button type="button" class="button primary" data-once data-autofocus onClick={onPress}>
      {children} <Icon name="right" />
    </button>
  );
}
