import './podium.css';
import type { JSX } from 'preact';
import { difficulties } from '../../../engine/game.ts';
import { gamesWith } from '../../../games/index.ts';
import type { GameId } from '../../../games/rules.ts';
import { loadGame } from '../../../games/screens.ts';
import { type Entry, type Table, tablesOf, topTen } from '../../../play/ranking.ts';
import { latestFirst } from '../../../play/slots.ts';
import type { ScoresWords } from '../../../text/en/scores.ts';
import { shellWords } from '../../platform/language.ts';
import { players } from '../../platform/storage/players.ts';
import { runsOfGame } from '../../platform/storage/runs.ts';
import { Icon } from '../../ui/Icon.tsx';
import { type PageProps, usePage } from '../../ui/page.ts';
import { useLoaded } from '../../ui/useLoaded.ts';
import { Emblem } from '../home/art/Emblem.tsx';
import { GameSection, PlaygroundSheet } from '../home/PlaygroundSheet.tsx';
import { HighScores } from './HighScores.tsx';

interface Board {
  game: GameId;
  name: string;
  tables: (Table & { name: string; entries: Entry[] })[];
  /** The last run to enter any of the game's tables. */
  newest: (Entry & { place: number; table: string }) | undefined;
}

async function loadBoard(id: GameId): Promise<Board> {
  const [{ screens, words }, records] = await Promise.all([loadGame(id), runsOfGame(id)]);
  const tables = tablesOf(screens.game, records).map((table) => ({
    ...table,
    name: shellWords().highScores.table(words.difficulties[table.difficulty].name, table.lastLevel),
    entries: topTen(screens.game, records, table),
  }));
  const [newest] = tables
    .flatMap(({ name, entries }) => entries.map((entry, index) => ({ ...entry, place: index + 1, table: name })))
    .sort(latestFirst);
  return { game: id, name: words.name, tables, newest };
}

function Podiums({ board, lit }: { board: Board; lit: string | undefined }): JSX.Element {
  return (
    <div class="podiums">
      {board.tables.map(({ name, difficulty, entries }) => (
        <div key={name} class="podium" data-read>
          <h3>
            {difficulties.slice(0, difficulties.indexOf(difficulty) + 1).map((star) => (
              <Icon key={star} name="star" />
            ))}
            {name}
          </h3>
          <HighScores entries={entries} lit={lit} />
        </div>
      ))}
    </div>
  );
}

/** Names the newest entry, which may be far down the page. */
function News({ words, board: { name, newest } }: { words: ScoresWords; board: Board }): JSX.Element | null {
  const player = players.value.find(({ id }) => id === newest?.player);
  if (!newest || !player) return null;
  const who = shellWords().player(player.initials, player.animal);
  return <strong>{words.newest(who, newest.place, name, newest.table)}</strong>;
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
        <GameSection key={board.game} game={board.game} name={board.name}>
          <Podiums board={board} lit={boards[0]?.newest?.id} />
        </GameSection>
      ))}
    </PlaygroundSheet>
  );
}
