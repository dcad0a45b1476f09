import * as v from 'valibot';
import { type Knowledge, learnFrom, noKnowledge } from '../../../play/puzzles/knowledge.ts';
import type { SetGame } from '../../../play/puzzles/set.ts';
import { type BestStars, withStars } from '../../../play/puzzles/stars.ts';
import { type RunRecord, runRecordSchema } from '../../../play/record.ts';
import { latestFirst } from '../../../play/slots.ts';
import { read, readable } from './database.ts';
import { keysUnder, unsavedRuns } from './runs.ts';
import { readSetting, writeSetting } from './settings.ts';

/** What a player's runs on one trail add up to. It is only a shortcut: losing it means working it out again. */
export interface TrailSummary {
  knowledge: Knowledge;
  stars: BestStars;
  /** The last two runs that have a move, the latest first. */
  latest: { id: string; updatedAt: number }[];
  /** The ended runs that it has taken in. */
  seen: string[];
}

const marks = v.record(v.string(), v.array(v.looseObject({ id: v.string(), at: v.number(), number: v.number() })));
const summarySchema = v.object({
  knowledge: v.object({ stops: marks, tests: marks }),
  stars: v.record(v.string(), v.object({ stars: v.number(), by: v.string() })),
  latest: v.array(v.object({ id: v.string(), updatedAt: v.number() })),
  seen: v.array(v.string()),
});

const ENDED = ['won', 'lost', 'stopped'];
/** Past this many, one read of a game's runs is quicker than a read for each. */
const MOST_READ_SINGLY = 20;

/** Brings the summary up to date. It reads only runs that it has not seen end, so a long history costs no more. */
export async function trailSummary(player: string, game: SetGame): Promise<TrailSummary> {
  const name = `trail:${player}:${game.id}`;
  const games = [game.id, ...Object.keys(game.trail.helps)];
  const nothing: TrailSummary = { knowledge: noKnowledge(), stars: {}, latest: [], seen: [] };
  const stored = readSetting(name);
  let before = v.is(summarySchema, stored) ? (stored as unknown as TrailSummary) : nothing;
  let seen: string[] = [];

  const unseen = await read(async (database) => {
    const { store } = database.transaction('runs');
    const byStatus = store.index('by-status');
    const ended = games.flatMap((id) =>
      ENDED.map(async (status) => (await byStatus.getAllKeys([player, id, status])).map((key) => `${status} ${key}`)),
    );
    seen = (await Promise.all(ended)).flat();
    const here = new Set(seen);
    if (!before.seen.every((each) => here.has(each))) before = nothing;
    const known = new Set(before.seen);
    const fresh = seen.filter((each) => !known.has(each));
    if (fresh.length > MOST_READ_SINGLY) return Promise.all(games.map((id) => byStatus.getAll(keysUnder(player, id))));
    return Promise.all([
      ...fresh.map((each) => store.getAll(each.slice(each.indexOf(' ') + 1))),
      ...games.map((id) => byStatus.getAll([player, id, 'playing'])),
    ]);
  });

  const isOnTrail = (record: RunRecord): boolean => record.player === player && games.includes(record.run.game);
  const all = [...readable(runRecordSchema, unseen?.flat()), ...[...unsavedRuns.values()].filter(isOnTrail)];
  const records = all.filter(({ run }) => run.moves.length > 0);
  const sets = records.filter(({ run }) => run.game === game.id);
  const latest = new Map([...before.latest, ...records].map(({ id, updatedAt }) => [id, { id, updatedAt }]));
  const summary = {
    knowledge: learnFrom(
      before.knowledge,
      [game],
      sets.map(({ id, startedAt, run }) => ({ id, at: startedAt, run })),
    ),
    stars: withStars(before.stars, game.trail, sets),
    latest: [...latest.values()].sort(latestFirst).slice(0, 2),
    seen,
  };
  if (unseen && unsavedRuns.size === 0) writeSetting(name, summary);
  return summary;
}
