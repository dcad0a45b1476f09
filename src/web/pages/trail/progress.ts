import { tryOpenRun } from '../../../engine/open.ts';
import type { Session } from '../../../engine/session.ts';
import type { GameId } from '../../../games/rules.ts';
import { loadGame } from '../../../games/screens.ts';
import { type Knowledge, noKnowledge } from '../../../play/puzzles/knowledge.ts';
import { type NextSet, nextSet, stopsOf } from '../../../play/puzzles/next.ts';
import type { SetGame } from '../../../play/puzzles/set.ts';
import { type BestStars, MOST_STARS, pieceAt } from '../../../play/puzzles/stars.ts';
import type { RunRecord } from '../../../play/record.ts';
import type { TrailWords } from '../../../text/trail-words.ts';
import { goTo } from '../../platform/route.ts';
import { runStore } from '../../platform/storage/runs.ts';
import { trailSummary } from '../../platform/storage/trail.ts';
import { gameRoute } from '../game/link.ts';

/** Where a player is on one trail. */
export interface TrailProgress {
  knowledge: Knowledge;
  stars: BestStars;
  /** The pieces of the stops that have three stars, in the stops' order. */
  pieces: number[];
  next: NextSet;
  /** The last two runs on the trail, the latest first. */
  latest: RunRecord[];
}

async function sessionOf({ run }: RunRecord): Promise<Session | undefined> {
  return tryOpenRun((await loadGame(run.game as GameId)).screens.game, run);
}

export async function progressOn(game: SetGame, player: string | undefined): Promise<TrailProgress> {
  const summary = player === undefined ? undefined : await trailSummary(player, game);
  const { knowledge = noKnowledge(), stars = {} } = summary ?? {};
  const latest = (await Promise.all(summary?.latest.map(({ id }) => runStore.read(id)) ?? [])).flatMap(
    (record) => record ?? [],
  );
  const pieces = stopsOf(game)
    .map(({ skill, difficulty }) => `${skill} ${difficulty}`)
    .flatMap((stop) => (stars[stop]?.stars === MOST_STARS ? pieceAt(game.trail, stop) : []));
  return {
    knowledge,
    stars,
    pieces,
    latest,
    next: nextSet(game, knowledge, ...(await Promise.all(latest.map(sessionOf)))),
  };
}

export function nameOf({ skills }: { skills: readonly string[] }, words: TrailWords): string {
  return (skills.length === 1 && words.skills[skills[0] as string]?.name) || words.set.mixed;
}

/** Starts a set, even from the ending of one that has the same address. */
export function goToSet({ game, options }: NextSet): void {
  const route = gameRoute(game, undefined, options);
  if (location.hash === route) history.replaceState(null, '');
  goTo(route);
}
