import { useEffect, useState } from 'preact/hooks';
import { gameIds, gameWords, trailIds } from '../../../games/index.ts';
import { playersText } from '../../../text/catalogues.ts';
import { locale } from '../../platform/language.ts';
import { onChange } from '../../platform/storage/changes.ts';
import { TrailSection } from './TrailSection.tsx';
import './progress.css';
import type { JSX } from 'preact';
import type { GameId } from '../../../games/rules.ts';
import type { RunRecord } from '../../../play/record.ts';
import type { Player } from '../../../players/player.ts';
import { playedRuns } from '../../../players/profile.ts';
import type { PlayersWords } from '../../../text/en/players.ts';
import type { ProgressWords } from '../../../text/en/progress.ts';
import { loadCatalogue } from '../../platform/language.ts';
import { currentPlayer } from '../../platform/storage/players.ts';
import { runsOf } from '../../platform/storage/runs.ts';
import { type PageProps, usePage } from '../../ui/page.ts';
import { useLoaded } from '../../ui/useLoaded.ts';
import { GameSection, PlaygroundSheet } from '../home/PlaygroundSheet.tsx';
import { BackupPanel } from '../players/BackupPanel.tsx';
import { Banner, EmptyBanner } from './Banner.tsx';
import { GameProgress, type Summary } from './GameProgress.tsx';

/** A new device's games arrive in a burst, and the page is worked out again once for them all. */
const SETTLE_MS = 300;

interface Contents {
  player: Player | undefined;
  playersWords: PlayersWords;
  games: { game: GameId; summary: Summary; played: RunRecord[] }[];
}

async function loadContents(player: Player | undefined): Promise<Contents> {
  const records = player ? runsOf(player.id) : [];
  const loadGame = async (game: GameId) => ({
    game,
    summary: await gameWords(locale.peek(), game),
    played: playedRuns(await records, game),
  });
  const [playersWords, ...games] = await Promise.all([loadCatalogue(playersText), ...gameIds.map(loadGame)]);
  return { player, playersWords, games };
}

function Cards({ words, player, playersWords, games }: Contents & { words: ProgressWords }): JSX.Element {
  const begun = games.filter(({ played }) => played.length > 0);
  const waiting = games.filter(({ game, played }) => played.length === 0 && !trailIds.includes(game));
  return (
    <>
      {player && begun.length > 0 ? (
        <Banner words={words} player={player} played={begun.flatMap(({ played }) => played)} />
      ) : (
        <EmptyBanner words={words.empty} playersWords={playersWords} player={player} />
      )}
      {player &&
        begun.map((each) =>
          trailIds.includes(each.game) ? (
            <TrailSection
              key={each.game + player.id}
              say={words.skills}
              name={each.summary.name}
              player={player.id}
              {...each}
            />
          ) : (
            <GameProgress
              key={each.game + player.id}
              words={words}
              headings={playersWords.profile}
              player={player}
              {...each}
            />
          ),
        )}
      {waiting.length > 0 && (
        <div class="progress-waiting">
          {waiting.map(({ game, summary }) => (
            <GameSection key={game} game={game} name={summary.name} about={player && words.notPlayed} />
          ))}
        </div>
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
  const [arrivals, setArrivals] = useState(0);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const stop = onChange(() => {
      clearTimeout(timer);
      timer = setTimeout(() => setArrivals((count) => count + 1), SETTLE_MS);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, []);
  const contents = useLoaded(() => loadContents(player), [player, arrivals]);
  return <PlaygroundSheet>{contents && <Cards words={words} {...contents} />}</PlaygroundSheet>;
}
