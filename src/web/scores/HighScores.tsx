import './high-scores.css';
import type { JSX } from 'preact';
import type { Difficulty } from '../../engine/game.ts';
import { AnimalFace } from '../controls/AnimalFace.tsx';
import { useLoaded } from '../controls/useLoaded.ts';
import { shellWords } from '../shell/language.ts';
import { players } from '../storage/players.ts';
import { highScores } from '../storage/runs.ts';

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
