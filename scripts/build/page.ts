import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { normalizePath, type Plugin, type Rolldown } from 'vite';
import { languages } from '../../src/text/index.ts';
import { withPolicy } from './policy.ts';
import { takeShell } from './shell.ts';

type Bundle = Rolldown.OutputBundle;

/** The files that a module needs, itself included. */
function filesOf(bundle: Bundle, module: string): string[] {
  const id = normalizePath(resolve(module));
  const withImports = (name: string): string[] => {
    const chunk = bundle[name];
    if (chunk?.type !== 'chunk') return [];
    return [name, ...chunk.imports.flatMap(withImports), ...(chunk.viteMetadata?.importedCss ?? [])];
  };
  const chunk = Object.values(bundle).find((file) => file.type === 'chunk' && file.moduleIds.includes(id));
  return [...new Set(chunk ? withImports(chunk.fileName) : [])];
}

/** For each language, the files that the home page and each game ask for. */
function preloadTable(bundle: Bundle): Record<string, Record<string, string[]>> {
  const games = [...readFileSync('src/games/screens.ts', 'utf8').matchAll(/'([\w-]+)': \(\) => import\('(.+?)'\)/g)];
  const routes = [...games.map(([, id, path]) => [id, `src/games/${path}`]), ['home', 'src/web/pages/home/Page.tsx']];
  const needs = (language: string, catalogue = '', module = ''): string[] => [
    ...new Set(
      [module, `src/text/${language}/${catalogue}.ts`, `src/text/${language}/shell.ts`].flatMap((file) =>
        filesOf(bundle, file),
      ),
    ),
  ];
  return Object.fromEntries(
    Object.keys(languages).map((language) => [
      language,
      Object.fromEntries(routes.map(([route, module]) => [route, needs(language, route, module)])),
    ]),
  );
}

/** Runs in the page, ahead of everything else. */
function preload(table: Record<string, Record<string, string[]>>): void {
  const wanted = [...navigator.languages];
  try {
    wanted.unshift(JSON.parse(localStorage.getItem('recess-arcade:language') ?? ''));
  } catch {
    // No language has been chosen.
  }
  const language = wanted.map((tag) => String(tag).slice(0, 2)).find((code) => table[code]) ?? 'en';
  const files = table[language]?.[location.hash.split(/[/?]/)[1] || 'home'];
  for (const href of Array.isArray(files) ? files : []) {
    const kind = href.endsWith('.css') ? { rel: 'preload', as: 'style' } : { rel: 'modulepreload' };
    document.head.append(Object.assign(document.createElement('link'), kind, { href, crossOrigin: '' }));
  }
}

function finished(html: string, bundle: Bundle): string {
  const [link = '', name = ''] = html.match(/<link rel="stylesheet"[^>]*href="\.\/(.+?)">/) ?? [];
  const [tag = '', entry = ''] = html.match(/<script type="module"[^>]*src="\.\/(.+?)"><\/script>/) ?? [];
  const styles = String((bundle[name] as Rolldown.OutputAsset).source).replaceAll('url(./', 'url(./assets/');
  const script = `(${preload})(${JSON.stringify(preloadTable(bundle))})`;
  const shell = takeShell(bundle, bundle[entry] as Rolldown.OutputChunk);
  // Chromium fetches an icon again on every change of route, which stalls a service worker's handover.
  const icon = `data:image/svg+xml,${encodeURIComponent(readFileSync('public/icon.svg', 'utf8'))}`;
  delete bundle[name];
  return html
    .replace('./icon.svg', icon)
    .replace(tag, '')
    .replace(link, () => `<script>${script}</script><style>${styles}</style>`)
    .replace('</body>', () => `<script type="module">${shell}</script></body>`);
}

/**
 * Finishes `index.html`. It inlines the shell, its styles and a script that asks for the route's files at once, so
 * that a game arrives in two round trips, and sets a content security policy that allows those three and no more.
 */
export function finishPage(): Plugin {
  return {
    name: 'finish-page',
    apply: 'build',
    // No page may ask for the shell's styles as a file.
    transformIndexHtml: { order: 'post', handler: (_, { chunk }) => chunk?.viteMetadata?.importedCss.clear() },
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const page = bundle['index.html'] as Rolldown.OutputAsset;
        page.source = withPolicy(finished(String(page.source), bundle));
      },
    },
  };
}
