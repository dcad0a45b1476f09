import type { JSX } from 'preact';
import { shellWords } from '../../platform/language.ts';
import { Icon } from '../../ui/Icon.tsx';
import type { LoadedGame } from '../../ui/screens.ts';

interface Props extends LoadedGame {
  /** A link or a teacher has chosen the game, so nothing here leads to another. */
  settled: boolean;
  onPlay(): void;
}

export function StoryCard({ screens, words, settled, onPlay }: Props): JSX.Element {
  return (
    <section class="card cover-card" aria-labelledby="story-title">
      <h1 id="story-title" class="cover-title" data-read>
        {words.name}
      </h1>
      <div id="story" class="story" data-read>
        {words.story.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      {screens.StoryExtras && !settled && <screens.StoryExtras words={words} />}
      <div class="actions">
        <button type="button" class="button primary" aria-describedby="story" onClick={onPlay}>
          <Icon name="play" />
          {shellWords().play}
        </button>
      </div>
    </section>
  );
}
