import { existsSync, statSync } from 'node:fs';
import { relative } from 'node:path';
import type { Rolldown } from 'vite';

/** What one more request costs a player, in bytes of source that would have arrived in the same time. */
const REQUEST_BYTES = 14_000;
/** A request that is saved by fetching a file earlier counts for less, as many players never go on to need it. */
const BROUGHT_FORWARD = 0.1;
const SMALL_BYTES = 4000;

type Graph = Pick<Rolldown.PluginContext, 'getModuleInfo'>;

/** Modules that share a file. */
interface Group {
  modules: string[];
  bytes: number;
  /** The stops by which it has been fetched. */
  stops: Set<Stop>;
  /** Those of them that ask for it themselves. */
  askers: Set<Stop>;
}

/** All that following `next` leads to, the starts included. */
export function reach(starts: Iterable<string>, next: (from: string) => readonly string[] | undefined): Set<string> {
  const found = new Set(starts);
  for (const each of found) for (const id of next(each) ?? []) found.add(id);
  return found;
}

/** The page, or a module that is imported on demand. */
interface Stop {
  /** The modules that it imports, directly or not. */
  needs: Set<string>;
  /** The modules that were there before it, whichever way the player came. */
  before: Set<string>;
}

function findStops(page: string, graph: Graph): Stop[] {
  const stops = new Map<string, Stop>();
  function arrive(at: string, loaded: Set<string>): void {
    const known = stops.get(at);
    const before = new Set([...loaded].filter((id) => !known || known.before.has(id)));
    if (before.size === known?.before.size) return;
    const needs = known?.needs ?? reach([at], (id) => graph.getModuleInfo(id)?.importedIds);
    stops.set(at, { needs, before });
    const now = new Set([...before, ...needs]);
    for (const id of [...needs].filter((each) => !before.has(each)))
      for (const next of graph.getModuleInfo(id)?.dynamicallyImportedIds ?? []) arrive(next, now);
  }
  arrive(page, new Set());
  return [...stops.values()];
}

/** The requests that joining two groups saves, less the bytes that it sends to stops that do not need them. */
function gain(a: Group, b: Group): number {
  const both = [...a.stops].filter((stop) => b.stops.has(stop)).length;
  // No stop is sent a file that it mostly does not need, unless that part is small.
  const swamps = (big: Group, other: Group) =>
    big.bytes > Math.max(other.bytes, SMALL_BYTES) && other.stops.size > both;
  if (swamps(a, b) || swamps(b, a)) return 0;
  const saved = [...new Set([...a.askers, ...b.askers])]
    .filter((stop) => a.stops.has(stop) && b.stops.has(stop))
    .reduce((sum, stop) => sum + (a.askers.has(stop) && b.askers.has(stop) ? 1 : BROUGHT_FORWARD), 0);
  return saved * REQUEST_BYTES - a.bytes * (b.stops.size - both) - b.bytes * (a.stops.size - both);
}

function groupModules(page: string, graph: Graph, sizeOf: (id: string) => number): Map<string, Group> {
  const all = findStops(page, graph);
  const groupOf = new Map<string, Group>();
  const byStops = new Map<string, Group>();
  for (const id of [...new Set(all.flatMap(({ needs }) => [...needs]))].sort()) {
    const stops = all.filter(({ needs, before }) => needs.has(id) || before.has(id));
    const key = stops.map((stop) => all.indexOf(stop)).join();
    const group = byStops.get(key) ?? { modules: [], bytes: 0, stops: new Set(stops), askers: new Set() };
    group.modules.push(id);
    for (const stop of stops) if (!stop.before.has(id)) group.askers.add(stop);
    group.bytes += sizeOf(id);
    byStops.set(key, group);
    groupOf.set(id, group);
  }

  /** A file imports only files that more stops have. So joining brings in nothing else, and makes no cycle. */
  function mayJoin(a: Group, b: Group): boolean {
    const stops = [...new Set([...a.stops, ...b.stops])];
    return [...a.modules, ...b.modules]
      .flatMap((id) => graph.getModuleInfo(id)?.importedIds.flatMap((each) => groupOf.get(each) ?? []) ?? [])
      .every(
        (to) => to === a || to === b || (to.stops.size > stops.length && stops.every((stop) => to.stops.has(stop))),
      );
  }

  // Those that most stops have go first, as others import them.
  const groups = new Set([...byStops.values()].sort((a, b) => b.stops.size - a.stops.size));
  for (const group of groups) {
    const partner = [...groups]
      .filter((other) => other !== group && gain(group, other) > 0)
      .sort((a, b) => gain(group, b) - gain(group, a))
      .find((other) => mayJoin(group, other));
    if (!partner) continue;
    const joined = {
      modules: [...partner.modules, ...group.modules],
      bytes: partner.bytes + group.bytes,
      stops: new Set([...partner.stops, ...group.stops]),
      askers: new Set([...partner.askers, ...group.askers]),
    };
    for (const id of joined.modules) groupOf.set(id, joined);
    groups.delete(group);
    groups.delete(partner);
    groups.add(joined);
  }
  return groupOf;
}

function sizeOnDisk(id: string): number {
  const [file = ''] = id.split('?');
  return existsSync(file) ? statSync(file).size : 0;
}

/**
 * A school's server may speak only HTTP/1.1, six requests at a time. Left alone, the bundler cuts a game into a piece
 * for each page that borrows from it. This joins pieces wherever a request costs more than the bytes that it spares.
 */
export function chunks(sizeOf = sizeOnDisk): Rolldown.CodeSplittingGroup {
  let groupOf: Map<string, Group> | undefined;
  return {
    debugName: 'chunks',
    includeDependenciesRecursively: false,
    name(module, graph) {
      const infoOf = (id: string) => graph.getModuleInfo(id);
      const above = (id: string) => [...(infoOf(id)?.importers ?? []), ...(infoOf(id)?.dynamicImporters ?? [])];
      const page = groupOf ? undefined : [...reach([module], above)].find((id) => infoOf(id)?.isEntry);
      if (page) groupOf = groupModules(page, graph, sizeOf);
      const first = groupOf?.get(module)?.modules[0];
      return first ? relative('.', first).replace(/\W+/g, '-') : null;
    },
  };
}
