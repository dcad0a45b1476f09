import './paper.css';
import type { ComponentChildren, JSX } from 'preact';
import { shellWords } from '../../../platform/language.ts';
import { useWords } from '../context.ts';
import { Button } from '../parts/buttons.tsx';

/** The choices over a printout, which are not printed. */
export function PrintBar({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="teach-row teach-screen paper-bar">
      {history.length > 1 && <Button onPress={() => history.back()}>{shellWords().back}</Button>}
      <Button look="primary" onPress={() => print()}>
        {useWords().paper.print}
      </Button>
      {children}
    </div>
  );
}
