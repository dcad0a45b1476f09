import { posix } from 'node:path';
import { parseSync, type Rolldown } from 'vite';

/**
 * Takes the shell's code out of its file, to be inlined in the page: it then arrives in the first round trip, and
 * starts while the game is on its way. An inline script cannot be imported, so the file is left to pass its exports on.
 */
export function takeShell(bundle: Rolldown.OutputBundle, entry: Rolldown.OutputChunk): string {
  const [list, ...others] = parseSync(entry.fileName, entry.code).module.staticExports;
  if (!list || others.length > 0) throw new Error('The shell cannot be inlined: it must have one list of exports');
  const locals = list.entries.map(({ localName }) => localName.name);
  const names = list.entries.map(({ exportName }) => exportName.name);
  const fromPage = (address: string): string => {
    const file = posix.join(posix.dirname(entry.fileName), address);
    return file in bundle ? `./${file}` : address;
  };
  const code = `${entry.code.slice(0, list.start)}self.recessShell=[${locals}];${entry.code.slice(list.end)}`
    .replace(/\.\/[\w.-]+/g, fromPage)
    // In a string, either would end the page's script early or late.
    .replace(/<(?=\/script|!--)/gi, '\\x3C');
  // Prefixed, as an export may be called `in` or `do`.
  entry.code = `const[${names.map((name) => `_${name}`)}]=recessShell;export{${names.map((name) => `_${name} as ${name}`)}}`;
  return code;
}
