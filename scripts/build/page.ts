import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { withPolicy } from './policy.ts';
import { takeShell } from './shell.ts';

type Bundle = Rolldown.OutputBundle;

/** Takes a style sheet out of the bundle. Its addresses become relative to the page. */
function takeStyles(bundle: Bundle, name: string): string {
  const { source } = bundle[name] as Rolldown.OutputAsset;
  delete bundle[name];
  return String(source).replaceAll('url(./', `url(./${posix.dirname(name)}/`);
}

/**
 * Every page needs the file that passes the shell's exports on, and most need the bundler's helpers. Unless the page
 * names them, they are found only when another file has arrived, which costs a round trip.
 */
function preloads(bundle: Bundle): string {
  return Object.values(bundle)
    .filter((file) => file.type === 'chunk' && (file.isEntry || file.moduleIds.every((id) => id.startsWith('\0'))))
    .map(({ fileName }) => `<link rel="modulepreload" href="./${fileName}">`)
    .join('');
}

/**
 * Finishes the page. It inlines the shell and its styles, so that they arrive in the first round trip, and sets a
 * content security policy that allows what is inlined and otherwise only our own files.
 */
export function finishPage({ icon }: { icon: string }): Plugin {
  let page: { name: string; entry: string; styles: string[] };
  return {
    name: 'finish-page',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler(html, { path, chunk }) {
        const styles = chunk?.viteMetadata?.importedCss;
        page = { name: path.slice(1), entry: chunk?.fileName ?? '', styles: [...(styles ?? [])] };
        // No other file may ask for the shell's styles.
        styles?.clear();
        // These are the tags that Vite has just written.
        const isInlined = (tag: string) => [page.entry, ...page.styles].some((name) => tag.includes(name));
        // Chromium fetches an icon's file again on every change of route, which stalls a service worker's handover.
        const href = `data:image/svg+xml,${encodeURIComponent(readFileSync(icon, 'utf8'))}`;
        return {
          html: html.replace(/<script[^>]*><\/script>|<link[^>]*>/g, (tag) => (isInlined(tag) ? '' : tag)),
          tags: [{ tag: 'link', attrs: { rel: 'icon', href }, injectTo: 'head' }],
        };
      },
    },
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const styles = page.styles.map((name) => takeStyles(bundle, name)).join('');
        const shell = takeShell(bundle, bundle[page.entry] as Rolldown.OutputChunk);
        const file = bundle[page.name] as Rolldown.OutputAsset;
        file.source = withPolicy(
          String(file.source)
            .replace('</head>', () => `${preloads(bundle)}<style id="styles">${styles}</style></head>`)
            .replace('</body>', () => `<script type="module">${shell}</script></body>`),
        );
      },
    },
  };
}
