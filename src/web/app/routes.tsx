import type { JSX } from 'preact';
import { gameIds } from '../../games/index.ts';
import { loadGame, worldPages } from '../../games/screens.ts';
import { homeText, progressText, pupilText, scoresText, teacherText } from '../../text/catalogues.ts';
import { GamePage } from '../pages/game/GamePage.tsx';
import { type GameLink, readLink, readSetLink } from '../pages/game/link.ts';
import { openController } from '../pages/game/useFlow.ts';
import type { Route } from '../platform/route.ts';
import { currentPlayer, loadCurrentPlayer, loadPlayers } from '../platform/storage/players.ts';
import { pageOf } from '../ui/page.ts';
import { loadSkills, type TrailScreens } from '../ui/puzzles/parts.ts';
import type { Screens } from '../ui/screens.ts';

const home = pageOf(homeText, () => import('../pages/home/Page.tsx'));
const teach = pageOf(teacherText, () => import('../pages/teacher/Page.tsx'));

const pages = new Map(
  Object.entries({
    ...worldPages,
    scores: pageOf(scoresText, () => import('../pages/scores/Page.tsx')),
    progress: pageOf(progressText, () => import('../pages/progress/Page.tsx')),
    teach,
    'hand-in': teach,
    join: pageOf(pupilText, () => import('../pages/pupil/Page.tsx')),
  }),
);

/** Loads a route's code, words and saves side by side. An unknown route leads home. */
export async function loadPage(route: Route): Promise<JSX.Element> {
  const id = gameIds.find((game) => game === route.name);
  if (!id) return (await Promise.all([(pages.get(route.name) ?? home)(route), loadPlayers()]))[0];
  const [{ screens, words }] = await Promise.all([loadGame(id), loadCurrentPlayer()]);
  const link = screens.trail
    ? await openSet(route, screens, screens.trail)
    : readLink(route.query, screens.game, screens.menus?.(words) ?? []);
  if (!('problem' in link))
    return <GamePage screens={screens} words={words} link={link} first={await openController(screens)} />;
  return (await import('../pages/trail/TrailMap.tsx')).loadMap(screens.trail as TrailScreens, words, link.problem);
}

/** Fetches the set that a route asks for, with its board if it has only one. A route that asks for none, or for a wrong one, is the map's. */
async function openSet(
  { query }: Route,
  { Play }: Screens,
  trail: TrailScreens,
): Promise<GameLink | { problem: string }> {
  const link = String(query) ? readSetLink(query, trail.game) : { problem: '' };
  if ('problem' in link) return link;
  const skills = link.options.skills as string[];
  const board = Promise.all([Play.load(), skills.length === 1 && loadSkills(trail, skills)]);
  // A new player gives their initials while it arrives.
  if (currentPlayer.peek()) await board;
  else board.catch(console.error);
  return link;
}
