import './stars.css';
import type { JSX } from 'preact';
import { Icon } from '../../../../web/ui/Icon.tsx';
import { times } from '../art/draw.tsx';
import type { GeoboardWords } from '../words.ts';

export function Stars({ count, words }: { count: number; words: GeoboardWords }): JSX.Element {
  return (
    <span class="gm-stars" role="img" aria-label={words.stars(count)}>
      {times(3, (star) => (
        <span key={star} class={star < count ? 'gm-earned' : undefined} style={{ '--place': star }}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}
