import { fileURLToPath } from 'node:url';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { except } from 'hono/combine';
import { etag } from 'hono/etag';

/** The built pages. Every built Node file sits in `dist/node`, beside them. */
export const SITE_FOLDER: string = fileURLToPath(new URL('../web', import.meta.url));

/** Serves the arcade's files, compressed at build time. */
export function siteRoutes(): Hono {
  const routes = new Hono();
  routes.get(
    '*',
    async (context, next) => {
      await next();
      // An asset's name holds a hash of its content. Anything else may change with a new version.
      const isAsset = context.req.path.startsWith('/assets/') && context.res.status < 400;
      context.header('Cache-Control', isAsset ? 'public, max-age=31536000, immutable' : 'no-cache');
      context.header('X-Content-Type-Options', 'nosniff');
    },
    except('/assets/*', etag()),
    serveStatic({ root: SITE_FOLDER, precompressed: true }),
  );
  return routes;
}
