import { resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

const ADD = '\0add-styles';
const SHEET = '.css.js';

// The content security policy would refuse a new <style>, but a script of ours may add rules to the page's own.
// Inside one `@media`, a rule that a browser does not know is dropped alone, as it is from a file.
const ADD_SOURCE = `const { sheet } = document.getElementById('styles');
export const add = (styles) => sheet.insertRule('@media all{' + styles + '}', sheet.cssRules.length);`;

/**
 * Sends each style sheet inside the script that imports it, which spares a game a third of its requests. Those that
 * `page` imports are left to be inlined in the page.
 */
export function stylesInScripts({ page }: { page: string }): Plugin {
  return {
    name: 'styles-in-scripts',
    apply: 'build',
    enforce: 'pre',
    async resolveId(source, importer) {
      if (source === ADD) return ADD;
      if (!source.endsWith('.css') || !importer || importer === normalizePath(resolve(page))) return;
      const sheet = await this.resolve(source, importer);
      return sheet?.id.replace(/\.css$/, SHEET);
    },
    load(id) {
      if (id === ADD) return ADD_SOURCE;
      if (!id.endsWith(SHEET)) return;
      const inline = JSON.stringify(id.replace(/\.js$/, '?inline'));
      return `import styles from ${inline}; import { add } from ${JSON.stringify(ADD)}; add(styles);`;
    },
  };
}
