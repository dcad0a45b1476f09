import './shelf.css';
import type { JSX } from 'preact';

interface Keepsake {
  name: string;
  picture: JSX.Element;
  earned: boolean;
}

interface Props {
  title(earned: number, total: number): string;
  items: Keepsake[];
}

/** Things to collect. One that is not earned yet is a faint picture. */
export function Shelf({ title, items }: Props): JSX.Element {
  return (
    <div class="who-shelf">
      <h3>{title(items.filter((item) => item.earned).length, items.length)}</h3>
      <ul>
        {items.map(({ name, picture, earned }) => (
          <li key={name} class={earned ? undefined : 'who-unearned'} aria-hidden={!earned}>
            {picture}
            {earned ? name : '?'}
          </li>
        ))}
      </ul>
    </div>
  );
}
