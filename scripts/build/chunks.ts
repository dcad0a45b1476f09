import { statSync } from 'node:fs';
import { relative } from 'node:path';
import type { Rolldown } from 'vite';

/** What one more request costs a player, in bytes of source that would have arrived in the same time. */
const REQUEST_BYTES = 15_000;

type Graph = Pick<Rolldown.PluginContext, 'getModuleInfo'>;

/** Modules that share a file. A stop is the page, or a module that is imported on demand. */
interface Group {
  modules: string[];
  bytes: number;
  /** The stops by which it has been fetched. */
  stops: Set<string>;
}

/** All that following `next` leads to, the starts included. */
export function reach(starts: Iterable<string>, next: (from: string) => readonly string[] | undefined): Set<string> {
  const found = new Set(starts);
  for (const each of found) for (const id of next(each) ?? []) found.add(id);
  return found;
}

/** For each stop, the modules that have been loaded once it has, whichever way the player came. */
function loadedByStop(page: string, graph: Graph): Map<string, Set<string>> {
  const loaded = new Map<string, Set<string>>();
  function arrive(stop: string, before: Set<string>): void {
    const own = reach([stop], (id) => graph.getModuleInfo(id)?.importedIds);
    const known = loaded.get(stop);
    const now = new Set([...before, ...own].filter((id) => !known || known.has(id)));
    if (now.size === known?.size) return;
    loaded.set(stop, now);
    for (const id of [...own].filter((each) => !before.has(each)))
      for (const next of graph.getModuleInfo(id)?.dynamicallyImportedIds ?? []) arrive(next, now);
  }
  arrive(page, new Set());
  return loaded;
}

/** The requests that joining two groups saves, less the bytes that it sends to stops that do not need them. */
function gain(a: Group, b: Group): number {
  const both = [...a.stops].filter((stop) => b.stops.has(stop)).length;
  return both * REQUEST_BYTES - a.bytes * (b.stops.size - both) - b.bytes * (a.stops.size - both);
}

function groupModules(page: string, graph: Graph): Map<string, Group> {
  const loaded = [...loadedByStop(page, graph)];
  const groupOf = new Map<string, Group>();
  const byStops = new Map<string, Group>();
  for (const id of [...new Set(loaded.flatMap(([, modules]) => [...modules]))].sort()) {
    const stops = loaded.filter(([, modules]) => modules.has(id)).map(([stop]) => stop);
    const group = byStops.get(stops.join()) ?? { modules: [], bytes: 0, stops: new Set(stops) };
    group.modules.push(id);
    group.bytes += id.includes('\0') ? 0 : (statSync(id, { throwIfNoEntry: false })?.size ?? 0);
    byStops.set(stops.join(), group);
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
    };
    for (const id of joined.modules) groupOf.set(id, joined);
    groups.delete(group);
    groups.delete(partner);
    groups.add(joined);
  }
  return groupOf;
}

/**
 * A school's server may speak only HTTP/1.1, six requests at a time. Left alone, the bundler cuts a game into a piece
 * for each page that borrows from it. This joins pieces wherever a request costs more than the bytes that it spares.
 */
export function chunks(): Rolldown.CodeSplittingGroup {
  let groupOf: Map<string, Group> | undefined;
  return {
    debugName: 'chunks',
    includeDependenciesRecursively: false,
    name(module, graph) {
      const infoOf = (id: string) => graph.getModuleInfo(id);
      const above = (id: string) => [...(infoOf(id)?.importers ?? []), ...(infoOf(id)?.dynamicImporters ?? [])];
      const page = groupOf ? undefined : [...reach([module], above)].find((id) => infoOf(id)?.isEntry);
      if (page) groupOf = groupModules(page, graph);
      const first = groupOf?.get(module)?.modules[0];
      return first ? relative('.', first).replace(/\W+/g, '-') : null;
    },
  };
}
