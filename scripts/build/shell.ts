import type { Rolldown } from 'vite';

const EXPORTS = /export\{([^}]*)\};?\s*$/;

/**
 * Takes the shell's code out of its file, to be inlined in the page: it then arrives in the first round trip, and
 * starts while the game is on its way. An inline script cannot be imported, so the file is left to pass its exports on.
 */
export function takeShell(bundle: Rolldown.OutputBundle, entry: Rolldown.OutputChunk): string {
  const exported = entry.code.match(EXPORTS)?.[1]?.split(',');
  if (!exported || entry.imports.length > 0 || /<\/script|<!--/i.test(entry.code)) {
    throw new Error('The shell cannot be inlined: it must import nothing, end with its exports and hold no HTML tags');
  }
  const pairs = exported.map((each) => ({ local: each.split(' as ')[0], name: each.split(' as ').at(-1) }));
  const code = entry.code
    .replace(EXPORTS, () => `self.recessShell=[${pairs.map(({ local }) => local)}]`)
    .replace(/(?<=["`]\.\/)[\w./-]+/g, (file) => (`assets/${file}` in bundle ? `assets/${file}` : file));
  // Prefixed, as an export may be called `in` or `do`.
  entry.code = `const[${pairs.map(({ name }) => `_${name}`)}]=recessShell;export{${pairs.map(({ name }) => `_${name} as ${name}`)}}`;
  return code;
}
