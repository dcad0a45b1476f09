import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createAdaptorServer } from '@hono/node-server';
import type { Hono } from 'hono';

const USUAL_PORT = 4747;
/** Saves belong to an address, so a busy port is followed by the same few before any free one. */
const FALLBACK_PORTS = [USUAL_PORT, USUAL_PORT + 1, USUAL_PORT + 2, USUAL_PORT + 3, 0];
/** A whole school may connect in the same second, and one that is turned away waits seconds to try again. */
const WAITING_CONNECTIONS = 4096;

export interface Listening {
  server: Server;
  port: number;
  /** The address to open on this computer, ending in a slash. */
  url: string;
}

function urlOf(host: string, port: number): string {
  const isLocal = ['127.0.0.1', '0.0.0.0', '::'].includes(host);
  return `http://${isLocal ? 'localhost' : host.includes(':') ? `[${host}]` : host}:${port}/`;
}

/** Listens on the port that was asked for, or else on the usual one, or else on a free one. */
export async function listen(app: Pick<Hono, 'fetch'>, host: string, askedPort?: number): Promise<Listening> {
  for (const port of askedPort === undefined ? FALLBACK_PORTS : [askedPort]) {
    const server = createAdaptorServer({ fetch: app.fetch }) as Server;
    try {
      await once(server.listen({ port, host, backlog: WAITING_CONNECTIONS }), 'listening');
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code === 'EADDRINUSE') continue;
      throw new Error(`Cannot listen on ${host}, port ${port}: ${message}`);
    }
    const taken = (server.address() as AddressInfo).port;
    return { server, port: taken, url: urlOf(host, taken) };
  }
  throw new Error(`Port ${askedPort} is in use. Pick another with --port, or leave --port out.`);
}

/** Opens the user's browser. A computer without one still serves, and its address has been printed. */
export async function openBrowser(url: string): Promise<void> {
  const { default: open } = await import('open');
  await open(url).then(
    (browser) => browser.on('error', () => {}),
    () => {},
  );
}
