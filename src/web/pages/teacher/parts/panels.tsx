import './panels.css';
import type { ComponentChildren, JSX } from 'preact';
import { animals } from '../../../../players/player.ts';
import { AnimalFace } from '../../../ui/AnimalFace.tsx';
import { Emblem, type EmblemName } from '../../home/art/Emblem.tsx';

interface PanelProps {
  emblem: EmblemName;
  title: string;
  children: ComponentChildren;
}

export function Panel({ emblem, title, children }: PanelProps): JSX.Element {
  return (
    <section class="card teach-panel teach-stack">
      <h2>
        <Emblem name={emblem} />
        {title}
      </h2>
      {children}
    </section>
  );
}

/** Stands where pupils or their work will be, and says how they get there. */
export function Waiting({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="teach-waiting">
      <div>
        {animals.slice(0, 5).map((animal) => (
          <AnimalFace key={animal} animal={animal} />
        ))}
      </div>
      {children}
    </div>
  );
}

export function Problem({ children }: { children: string | undefined | false }): JSX.Element | null {
  return children ? (
    <p class="teach-problem" role="alert">
      {children}
    </p>
  ) : null;
}

/** A table that scrolls sideways by itself on a narrow screen. */
export function Table({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="teach-table" aria-label={label} tabIndex={0}>
      <table>{children}</table>
    </section>
  );
}
