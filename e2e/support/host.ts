import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { getMimeType } from 'hono/utils/mime';
import { withPolicy } from '../../scripts/build/policy.ts';

const SITE = 'dist/web';

/** The built site as the next release would be: every asset under a new name. */
function nextRelease(name: string, bytes: Buffer): [string, Buffer | string] {
  const renamed = (text: Buffer | string) => String(text).replaceAll('assets/', 'next/');
  if (name === 'sw.js') return [name, renamed(bytes).replaceAll('"revision":"', '$&next')];
  return name === 'index.html' ? [name, withPolicy(renamed(bytes))] : [renamed(name), bytes];
}

/** A school's plain web host: the arcade under `/games/recess/`, and another app at `/other/`. */
export async function startHost() {
  const built = readdirSync(SITE, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.\w+$/.test(name))
    .map((name): [string, Buffer] => [name.replaceAll('\\', '/'), readFileSync(join(SITE, name))]);
  let files = new Map<string, Buffer | string>(built);
  const missed: string[] = [];
  const server = createServer(({ url = '' }, response) => {
    if (url === '/other/')
      return void response.setHeader('Content-Type', 'text/html').end('<title>Another app</title>');
    const name = url.match(/^\/games\/recess\/([^?]*)/)?.[1].replace(/^$/, 'index.html') ?? '';
    if (!files.has(name)) missed.push(url);
    response.writeHead(files.has(name) ? 200 : 404, { 'Content-Type': getMimeType(name) ?? 'text/plain' });
    response.end(files.get(name));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://localhost:${server.address().port}/games/recess/`,
    missed,
    deploy() {
      files = new Map(built.map(([name, bytes]) => nextRelease(name, bytes)));
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
