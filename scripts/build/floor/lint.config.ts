// For `npm run lint`: builds the pages in memory, and fails if they use anything that a browser of the floor lacks.
import { readFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { API } from 'typescript/sync';
import { defineConfig, isCSSRequest, type Plugin, type Rolldown } from 'vite';
import { site } from '../../../vite.config.ts';
import { isHarmless } from './browsers.ts';
import { checkScript, type Resolver } from './scripts.ts';
import { checkStyles } from './styles.ts';
import type { Finding } from './support.ts';

/** What each style sheet uses as it was written. The build may rewrite that, so this only says where to look. */
const written = new Map<string, string[]>();

const holdFloor: Plugin = {
  name: 'hold-floor',
  transform(code, id) {
    if (isCSSRequest(id))
      written.set(
        id,
        checkStyles(code).map(({ feature }) => feature),
      );
  },
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const compiler = new API();
      const [project] = compiler.createSnapshot({ openProjects: [resolve('tsconfig.web.json')] }).getProjects();
      const resolverOf =
        (file: string): Resolver =>
        (position) => {
          const symbol = project?.checker.getSymbolAtPosition(file, position);
          const isBuiltIn = symbol?.declarations.some(({ path }) => /\blib\.[\w.]+\.d\.ts$/.test(path));
          return isBuiltIn ? { owner: symbol?.getParent()?.name } : undefined;
        };

      const lines = new Set<string>();
      function report(place: string, { feature, browsers }: Finding): void {
        if (!isHarmless(place, feature)) lines.add(`${place}: ${feature} is not in ${browsers.join(', ')}`);
      }
      for (const chunk of Object.values(bundle).filter((file) => file.type === 'chunk')) {
        for (const [id, { code }] of Object.entries(chunk.modules)) {
          const place = relative('.', id.replace('\0', ''));
          if (/\.tsx?$/.test(id)) {
            const source = readFileSync(id, 'utf8');
            for (const found of checkScript(id, source, resolverOf(id)))
              report(`${place}:${source.slice(0, found.position).split('\n').length}`, found);
          } else for (const found of checkScript('library.js', code ?? '')) report(place, found);
        }
        for (const name of chunk.viteMetadata?.importedCss ?? []) {
          for (const found of checkStyles(`${(bundle[name] as Rolldown.OutputAsset).source}`)) {
            const blamed = chunk.moduleIds.filter((id) => written.get(id)?.includes(found.feature));
            for (const id of blamed.length > 0 ? blamed : [name]) report(relative('.', id), found);
          }
        }
      }
      compiler.close();
      if (lines.size > 0) this.error(`The pages use what the oldest browsers lack.\n${[...lines].join('\n')}`);
    },
  },
};

export default defineConfig({
  ...site,
  logLevel: 'warn',
  plugins: [holdFloor],
  build: { ...site.build, write: false },
});
