import './high-scores.css';
import type { JSX } from 'preact';
import type { Entry } from '../../../play/ranking.ts';
import { shellWords } from '../../platform/language.ts';
import { players } from '../../platform/storage/players.ts';
import { AnimalFace } from '../../ui/AnimalFace.tsx';
import { Icon } from '../../ui/Icon.tsx';

interface Props {
  entries: readonly Entry[];
  /** The id of the run to light up. */
  lit?: string;
}

export function HighScores({ entries, lit }: Props): JSX.Element {
  const words = shellWords();
  if (entries.length === 0) return <p class="note">{words.highScores.empty}</p>;
  return (
    <ol class="high-scores">
      {entries.map(({ id, player: owner, score, stars }) => {
        const player = players.value.find((each) => each.id === owner);
        return (
          <li key={id} aria-current={id === lit || undefined}>
            {player && <AnimalFace animal={player.animal} label={words.animals[player.animal]} />}
            <bdi>{player?.initials ?? '?'}</bdi>
            {id === lit && <em>{words.highScores.isNew}</em>}
            <b>{words.number(score)}</b>
            {stars !== undefined && (
              <span class="high-score-stars" role="img" aria-label={words.highScores.stars(stars)}>
                <Icon name="star" />
                {words.number(stars)}
              </span>
            )}
          </li>
        );
      })}
    </ol>
  );
}
