import type { FunctionComponent, JSX } from 'preact';
import type { CatalogueName, Words } from '../../text/index.ts';
import { GamePage } from '../flow/GamePage.tsx';
import { readLink } from '../flow/link.ts';
import { firstStep } from '../flow/step.ts';
import { gameIds, loadGame } from '../games.ts';
import { loadCurrentPlayer, loadPlayers } from '../storage/players.ts';
import { loadCatalogue } from './language.ts';
import type { PageProps } from './page.ts';
import type { Route } from './route.ts';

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

const home = page('home', () => import('../home/Page.tsx'));

const pages = new Map<string, Loader>([
  ['explore', page('explore', () => import('../geoboard-monkeys/explore/Page.tsx'))],
  ['scores', page('scores', () => import('../scores/Page.tsx'))],
  ['progress', page('progress', () => import('../progress/Page.tsx'))],
  ['teach', page('teacher', () => import('../teacher/Page.tsx'))],
  ['join', page('pupil', () => import('../pupil/Page.tsx'))],
]);

/** Loads a route's code, words and saves side by side. An unknown route leads home. */
export async function loadPage(route: Route): Promise<JSX.Element> {
  const id = gameIds.find((game) => game === route.name);
  if (!id) return (pages.get(route.name) ?? home)(route);
  const [{ screens, words }] = await Promise.all([loadGame(id), loadCurrentPlayer()]);
  const link = readLink(route.query, screens.menus?.(words) ?? []);
  return <GamePage screens={screens} words={words} link={link} first={await firstStep(screens, link)} />;
}
