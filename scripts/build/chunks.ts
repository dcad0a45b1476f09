import type { Rolldown } from 'vite';

/** The modules that loading starts from, in the order that a player waits for them. */
const STAGES = {
  shell: /\/(index)\.html$/,
  first: /\/src\/games\/(.+)\/screens\.tsx$/,
  scene: /\/src\/(?:web\/pages\/(home)\/Page|games\/([^/]+)\/(?:.+\/)?Opening)\.tsx$/,
  play: /\/src\/games\/(.+)\/Play\.tsx$/,
  words: /\/src\/games\/(.+\/words\/\w\w\/(?:game|heist|guard))\.ts$/,
};

/**
 * A school's server may speak only HTTP/1.1, six requests at a time. Left alone, the bundler cuts a game into a
 * dozen pieces, one for each page that borrows from it. This keeps together the shell, then whatever the same
 * first cards, opening scenes, play screens or games' words need.
 */
export const chunks: Rolldown.CodeSplittingGroup = {
  debugName: 'stages',
  includeDependenciesRecursively: false,
  name(module, graph) {
    const importers = new Set([module]);
    for (const each of importers) for (const id of graph.getModuleInfo(each)?.importers ?? []) importers.add(id);
    for (const [stage, pattern] of Object.entries(STAGES)) {
      const starts = [...importers].flatMap((id) => id.match(pattern)?.slice(1).filter(Boolean) ?? []);
      if (starts.length === 0) continue;
      // What games share stays out of any one game's file.
      return stage === 'shell' || /\/src\/(?:engine|web\/(?:ui|platform|app))\//.test(module)
        ? 'shell'
        : [stage, ...starts.sort()].join('_').replaceAll('/', '-');
    }
    return null;
  },
};
