import './home.css';
import type { JSX } from 'preact';
import { cards } from '../../../games/cards.ts';
import { gamesWith } from '../../../games/index.ts';
import type { GameId } from '../../../games/rules.ts';
import { fits } from '../../../play/slots.ts';
import type { HomeWords } from '../../../text/en/home.ts';
import { shellWords } from '../../platform/language.ts';
import { currentPlayer, players } from '../../platform/storage/players.ts';
import { bestScore, runStore } from '../../platform/storage/runs.ts';
import { currentTask } from '../../sync/cards.ts';
import { LanguageSwitch } from '../../ui/LanguageSwitch.tsx';
import { type PageProps, usePage } from '../../ui/page.ts';
import { Status } from '../../ui/Status.tsx';
import { useLoaded } from '../../ui/useLoaded.ts';
import { Emblem, type EmblemName } from './art/Emblem.tsx';
import { Logo } from './art/Logo.tsx';
import { Playground } from './art/Playground.tsx';
import { BackupOffer } from './BackupOffer.tsx';
import { type Bookmark, GameCard } from './GameCard.tsx';

const games = gamesWith('home');

const LINKS: readonly [route: keyof HomeWords['links'], emblem: EmblemName][] = [
  ['scores', 'trophy'],
  ['progress', 'chart'],
  ['explore', 'shape'],
  ['join', 'card'],
  ['teach', 'apple'],
];

/** Two records at most, however many runs are stored. */
async function readBookmark(player: string | undefined, game: GameId): Promise<Bookmark> {
  const [best, running] = player ? await Promise.all([bestScore(player, game), runStore.inProgress(player, game)]) : [];
  const task = currentTask.peek();
  const left = running?.find(({ run }) => task?.game !== game || fits(run, task));
  return { game, best, leftAt: left?.updatedAt };
}

export function Page({ words }: PageProps<HomeWords>): JSX.Element {
  const player = currentPlayer.value;
  const task = currentTask.value;
  const bookmarks =
    useLoaded(() => Promise.all(games.map((game) => readBookmark(player?.id, game))), [player, players.value, task]) ??
    [];
  const [lastLeft] = [...bookmarks].sort((a, b) => (b.leftAt ?? 0) - (a.leftAt ?? 0));
  const primary = task?.game ?? lastLeft?.game;
  usePage({ title: shellWords().arcade });

  return (
    <div class="home">
      <Status>
        <p class="home-greeting" data-read>
          {player ? words.greeting(player.initials) : words.welcome}
        </p>
      </Status>
      <Playground />
      <Logo />
      <ul class="home-cards">
        {[...new Set(games.map((game) => cards[game].card))].map((card) => (
          <GameCard key={card} words={words} card={card} bookmarks={bookmarks} primary={primary} />
        ))}
      </ul>
      <div class="home-more">
        <nav aria-label={words.more}>
          {LINKS.map(([route, emblem]) => (
            <a key={route} class="button" href={`#/${route}`}>
              <Emblem name={emblem} />
              {words.links[route]}
            </a>
          ))}
        </nav>
        <LanguageSwitch />
      </div>
      <BackupOffer words={words.offer} />
    </div>
  );
}
