import './progress.css';
import type { JSX } from 'preact';
import type { GameId } from '../../games/index.ts';
import type { Player } from '../../players/player.ts';
import { playedRuns } from '../../players/profile.ts';
import type { RunRecord } from '../../players/record.ts';
import type { PlayersWords } from '../../text/en/players.ts';
import type { ProgressWords } from '../../text/en/progress.ts';
import { useLoaded } from '../controls/useLoaded.ts';
import { gameIds } from '../games.ts';
import { GameSection, PlaygroundSheet } from '../home/PlaygroundSheet.tsx';
import { BackupPanel } from '../players/BackupPanel.tsx';
import { loadCatalogue } from '../shell/language.ts';
import { type PageProps, usePage } from '../shell/page.ts';
import { currentPlayer } from '../storage/players.ts';
import { runsOf } from '../storage/runs.ts';
import { Banner, EmptyBanner } from './Banner.tsx';
import { GameProgress, type Summary } from './GameProgress.tsx';

interface Contents {
  player: Player | undefined;
  playersWords: PlayersWords;
  games: { game: GameId; summary: Summary; played: RunRecord[] }[];
}

async function loadContents(player: Player | undefined): Promise<Contents> {
  const records = player ? runsOf(player.id) : [];
  const loadGame = async (game: GameId) => ({
    game,
    summary: await loadCatalogue(game),
    played: playedRuns(await records, game),
  });
  const [playersWords, ...games] = await Promise.all([loadCatalogue('players'), ...gameIds.map(loadGame)]);
  // Games that have been played come first.
  return { player, playersWords, games: games.sort((a, b) => Math.sign(b.played.length) - Math.sign(a.played.length)) };
}

function Cards({ words, player, playersWords, games }: Contents & { words: ProgressWords }): JSX.Element {
  const everyRun = games.flatMap(({ played }) => played);
  return (
    <>
      {player && everyRun.length > 0 ? (
        <Banner words={words} player={player} played={everyRun} />
      ) : (
        <EmptyBanner words={words.empty} playersWords={playersWords} player={player} />
      )}
      {games.map(({ game, summary, played }) =>
        player && played.length > 0 ? (
          <GameProgress
            key={game + player.id}
            words={words}
            headings={playersWords.profile}
            game={game}
            summary={summary}
            player={player}
            played={played}
          />
        ) : (
          <GameSection key={game} game={game} name={summary.name} about={player && words.notPlayed} />
        ),
      )}
      <div class="card progress-backup">
        <BackupPanel words={playersWords.backup} />
      </div>
    </>
  );
}

export function Page({ words }: PageProps<ProgressWords>): JSX.Element {
  usePage({ title: words.title, help: words.help });
  const player = currentPlayer.value;
  const contents = useLoaded(() => loadContents(player), [player]);
  return <PlaygroundSheet>{contents && <Cards words={words} {...contents} />}</PlaygroundSheet>;
}
