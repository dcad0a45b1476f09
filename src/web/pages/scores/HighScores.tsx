import './high-scores.css';
import type { JSX } from 'preact';
import type { Difficulty } from '../../../engine/game.ts';
import { shellWords } from '../../platform/language.ts';
import { players } from '../../platform/storage/players.ts';
import { highScores } from '../../platform/storage/runs.ts';
import { AnimalFace } from '../../ui/AnimalFace.tsx';
import { useLoaded } from '../../ui/useLoaded.ts';

interface Props {
  game: string;
  difficulty: Difficulty;
  /** The id of the run to light up. */
  lit?: string;
}

export function HighScores({ game, difficulty, lit }: Props): JSX.Element | null {
  const words = shellWords();
  const known = players.value;
  const records = useLoaded(() => highScores(game, difficulty), [game, difficulty, known]);
  if (!records) return null;
  if (records.length === 0) return <p class="note">{words.highScores.empty}</p>;
  return (
    <ol class="high-scores">
      {records.map((record) => {
        const player = known.find(({ id }) => id === record.player);
        return (
          <li key={record.id} aria-current={record.id === lit || undefined}>
            {player && <AnimalFace animal={player.animal} label={words.animals[player.animal]} />}
            <bdi>{player?.initials ?? '?'}</bdi>
            {record.id === lit && <em>{words.highScores.isNew}</em>}
            <b>{words.number(record.score)}</b>
          </li>
        );
      })}
    </ol>
  );
}
