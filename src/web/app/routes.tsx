import type { FunctionComponent, JSX } from 'preact';
import { gameIds, loadGame } from '../../games/screens.ts';
import type { CatalogueName, Words } from '../../text/index.ts';
import { GamePage } from '../pages/game/GamePage.tsx';
import { readLink } from '../pages/game/link.ts';
import { firstStep } from '../pages/game/step.ts';
import { loadCatalogue } from '../platform/language.ts';
import type { Route } from '../platform/route.ts';
import { loadCurrentPlayer, loadPlayers } from '../platform/storage/players.ts';
import type { PageProps } from '../ui/page.ts';

type Loader = (route: Route) => Promise<JSX.Element>;

function page<Name extends CatalogueName>(
  catalogue: Name,
  load: () => Promise<{ Page: FunctionComponent<PageProps<Words<Name>>> }>,
): Loader {
  return async (route) => {
    const [{ Page }, words] = await Promise.all([load(), loadCatalogue(catalogue), loadPlayers()]);
    return <Page words={words} route={route} />;
  };
}

const home = page('home', () => import('../pages/home/Page.tsx'));

const pages = new Map<string, Loader>([
  ['explore', page('explore', () => import('../../games/geoboard-monkeys/web/explore/Page.tsx'))],
  ['scores', page('scores', () => import('../pages/scores/Page.tsx'))],
  ['progress', page('progress', () => import('../pages/progress/Page.tsx'))],
  ['teach', page('teacher', () => import('../pages/teacher/Page.tsx'))],
  ['join', page('pupil', () => import('../pages/pupil/Page.tsx'))],
]);

/** Loads a route's code, words and saves side by side. An unknown route leads home. */
export async function loadPage(route: Route): Promise<JSX.Element> {
  const id = gameIds.find((game) => game === route.name);
  if (!id) return (pages.get(route.name) ?? home)(route);
  const [{ screens, words }] = await Promise.all([loadGame(id), loadCurrentPlayer()]);
  const link = readLink(route.query, screens.menus?.(words) ?? []);
  return <GamePage screens={screens} words={words} link={link} first={await firstStep(screens, link)} />;
}
