import './podium.css';
import type { JSX } from 'preact';
import { difficulties } from '../../engine/game.ts';
import type { GameId } from '../../games/index.ts';
import type { RunRecord } from '../../players/record.ts';
import type { ScoresWords } from '../../text/en/scores.ts';
import type { GameWords } from '../../text/game-words.ts';
import { Icon } from '../controls/Icon.tsx';
import { useLoaded } from '../controls/useLoaded.ts';
import { gameIds } from '../games.ts';
import { Emblem } from '../home/art/Emblem.tsx';
import { GameSection, PlaygroundSheet } from '../home/PlaygroundSheet.tsx';
import { loadCatalogue } from '../shell/language.ts';
import { type PageProps, usePage } from '../shell/page.ts';
import { players } from '../storage/players.ts';
import { highScores } from '../storage/runs.ts';
import { HighScores } from './HighScores.tsx';

interface Board {
  game: GameId;
  words: Pick<GameWords, 'name' | 'difficulties'>;
  /** The last run to enter any of the game's tables. */
  newest: RunRecord | undefined;
}

async function loadBoard(game: GameId): Promise<Board> {
  const [words, ...tables] = await Promise.all([
    loadCatalogue(game),
    ...difficulties.map((difficulty) => highScores(game, difficulty)),
  ]);
  return { game, words, newest: tables.flat().sort((a, b) => b.updatedAt - a.updatedAt)[0] };
}

function Podiums({ board, lit }: { board: Board; lit: string | undefined }): JSX.Element {
  return (
    <div class="podiums">
      {difficulties.map((difficulty, rank) => (
        <div key={difficulty} class="podium" data-read>
          <h3>
            {difficulties.slice(0, rank + 1).map((star) => (
              <Icon key={star} name="star" />
            ))}
            {board.words.difficulties[difficulty].name}
          </h3>
          <HighScores game={board.game} difficulty={difficulty} lit={lit} />
        </div>
      ))}
    </div>
  );
}

/** Every top ten. The game with the newest entry comes first. */
export function Page({ words }: PageProps<ScoresWords>): JSX.Element {
  usePage({ title: words.title, help: words.help });
  const loaded = useLoaded(() => Promise.all(gameIds.map(loadBoard)), [players.value]) ?? [];
  const boards = [...loaded].sort((a, b) => (b.newest?.updatedAt ?? 0) - (a.newest?.updatedAt ?? 0));
  return (
    <PlaygroundSheet>
      <div class="card podium-banner" data-read>
        <Emblem name="trophy" />
        <p>
          <b>{words.heading}</b> {words.unranked}
        </p>
      </div>
      {boards.map((board) => (
        <GameSection key={board.game} game={board.game} name={board.words.name}>
          <Podiums board={board} lit={boards[0]?.newest?.id} />
        </GameSection>
      ))}
    </PlaygroundSheet>
  );
}
