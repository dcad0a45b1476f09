import { basename, dirname } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { reach } from './chunks.ts';
import { target } from './floor/browsers.ts';

/** The scripts and styles that are reached only through a module that exports `needsNetwork`. */
function networkOnly(bundle: Rolldown.OutputBundle, graph: Rolldown.PluginContext): Set<string> {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const stylesOf = (chunk: Rolldown.OutputChunk) => chunk.viteMetadata?.importedCss ?? [];
  const needsNetwork = (name: string): boolean =>
    (bundle[name] as Rolldown.OutputChunk).moduleIds.some((id) =>
      graph.getModuleInfo(id)?.exports.includes('needsNetwork'),
    );
  const kept = reach(
    chunks.filter(({ isEntry }) => isEntry).map(({ fileName }) => fileName),
    (name) => {
      const file = bundle[name];
      if (file?.type !== 'chunk') return [];
      return [...file.imports, ...stylesOf(file), ...file.dynamicImports.filter((each) => !needsNetwork(each))];
    },
  );
  return new Set(chunks.flatMap((chunk) => [chunk.fileName, ...stylesOf(chunk)]).filter((name) => !kept.has(name)));
}

/** The manifest, and a service worker that keeps every game. `src/web/platform/offline.ts` registers it. */
export function offline({ worker: source }: { worker: string }): Plugin[] {
  let leftOut = new Set<string>();
  const sortFiles: Plugin = {
    name: 'sort-files',
    generateBundle(_, bundle) {
      leftOut = networkOnly(bundle, this);
    },
  };
  const worker = VitePWA({
    injectRegister: false,
    manifest: {
      name: 'Recess Arcade',
      short_name: 'Recess',
      description: 'Maths games for children aged 7 to 12.',
      theme_color: '#fff8ec',
      background_color: '#fff8ec',
      icons: [
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
    strategies: 'injectManifest',
    srcDir: dirname(source),
    filename: basename(source),
    injectManifest: {
      rollupFormat: 'iife',
      target,
      buildPlugins: { vite: [{ name: 'quiet', config: () => ({ logLevel: 'warn' }) }] },
      globPatterns: ['**/*.{html,js,css,svg,woff2}'],
      manifestTransforms: [(files) => ({ manifest: files.filter(({ url }) => !leftOut.has(url)) })],
    },
  });
  return [sortFiles, ...worker];
}
