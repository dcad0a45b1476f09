import { gamesWith, gameWords } from '../../../games/index.ts';
import { locale } from '../../platform/language.ts';
import './podium.css';
import type { JSX } from 'preact';
import { difficulties } from '../../../engine/game.ts';
import type { GameId } from '../../../games/rules.ts';
import type { RunRecord } from '../../../play/record.ts';
import type { ScoresWords } from '../../../text/en/scores.ts';
import type { GameWords } from '../../../text/game-words.ts';
import { shellWords } from '../../platform/language.ts';
import { players } from '../../platform/storage/players.ts';
import { highScores } from '../../platform/storage/runs.ts';
import { Icon } from '../../ui/Icon.tsx';
import { type PageProps, usePage } from '../../ui/page.ts';
import { useLoaded } from '../../ui/useLoaded.ts';
import { Emblem } from '../home/art/Emblem.tsx';
import { GameSection, PlaygroundSheet } from '../home/PlaygroundSheet.tsx';
import { HighScores } from './HighScores.tsx';

interface Board {
  game: GameId;
  words: Pick<GameWords, 'name' | 'difficulties'>;
  /** The last run to enter any of the game's tables. */
  newest: (RunRecord & { place: number }) | undefined;
}

async function loadBoard(game: GameId): Promise<Board> {
  const [words, ...tables] = await Promise.all([
    gameWords(locale.peek(), game),
    ...difficulties.map((difficulty) => highScores(game, difficulty)),
  ]);
  const entries = tables.flatMap((table) => table.map((record, index) => ({ ...record, place: index + 1 })));
  return { game, words, newest: entries.sort((a, b) => b.updatedAt - a.updatedAt)[0] };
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

/** Names the newest entry, which may be far down the page. */
function News({ words, board }: { words: ScoresWords; board: Board }): JSX.Element | null {
  const { newest } = board;
  const player = players.value.find(({ id }) => id === newest?.player);
  if (!newest || !player) return null;
  const name = shellWords().player(player.initials, player.animal);
  const difficulty = board.words.difficulties[newest.run.options.difficulty].name;
  return <strong>{words.newest(name, newest.place, board.words.name, difficulty)}</strong>;
}

/** Every top ten. The game with the newest entry comes first. */
export function Page({ words }: PageProps<ScoresWords>): JSX.Element {
  usePage({ title: words.title, help: words.help });
  const loaded = useLoaded(() => Promise.all(gamesWith('ranked').map(loadBoard)), [players.value]) ?? [];
  const boards = [...loaded].sort((a, b) => (b.newest?.updatedAt ?? 0) - (a.newest?.updatedAt ?? 0));
  return (
    <PlaygroundSheet>
      <div class="card podium-banner" data-read>
        <Emblem name="trophy" />
        <p>
          <b>{words.heading}</b> {boards[0] && <News words={words} board={boards[0]} />} {words.unranked}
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
