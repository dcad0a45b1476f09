import type { JSX } from 'preact';
import { gameIds } from '../../games/index.ts';
import { loadGame, worldPages } from '../../games/screens.ts';
import { homeText, progressText, pupilText, scoresText, teacherText } from '../../text/catalogues.ts';
import { GamePage } from '../pages/game/GamePage.tsx';
import { readLink } from '../pages/game/link.ts';
import { openController } from '../pages/game/useFlow.ts';
import type { Route } from '../platform/route.ts';
import { loadCurrentPlayer, loadPlayers } from '../platform/storage/players.ts';
import { pageOf } from '../ui/page.ts';

const home = pageOf(homeText, () => import('../pages/home/Page.tsx'));

const pages = new Map(
  Object.entries({
    ...worldPages,
    scores: pageOf(scoresText, () => import('../pages/scores/Page.tsx')),
    progress: pageOf(progressText, () => import('../pages/progress/Page.tsx')),
    teach: pageOf(teacherText, () => import('../pages/teacher/Page.tsx')),
    join: pageOf(pupilText, () => import('../pages/pupil/Page.tsx')),
  }),
);

/** Loads a route's code, words and saves side by side. An unknown route leads home. */
export async function loadPage(route: Route): Promise<JSX.Element> {
  const id = gameIds.find((game) => game === route.name);
  if (!id) return (await Promise.all([(pages.get(route.name) ?? home)(route), loadPlayers()]))[0];
  const [{ screens, words }] = await Promise.all([loadGame(id), loadCurrentPlayer()]);
  const link = readLink(route.query, screens.menus?.(words) ?? []);
  return <GamePage screens={screens} words={words} link={link} first={await openController(screens)} />;
}
