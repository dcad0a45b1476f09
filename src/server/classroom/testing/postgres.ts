import { type ChildProcess, execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { freshId } from '../../../engine/id.ts';

/** Debian keeps the server's programs off the path. */
const DEBIAN = '/usr/lib/postgresql';

function findPrograms(): string | undefined {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : [];
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...versions];
  return folders.find((folder) => ['initdb', 'postgres'].every((program) => existsSync(join(folder, program))));
}

const programs = findPrograms();

/** CI never skips: there, a missing PostgreSQL fails. */
export const skipsPostgres: boolean = !programs && !process.env.CI;
export const SKIPPED: string = 'Skipped PostgreSQL: its initdb and postgres programs are not installed.';

/** PostgreSQL refuses to run as root. */
function owner(): { uid: number; gid: number } | undefined {
  const idOf = (flag: string) => Number(execFileSync('id', [flag, 'nobody']));
  return process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

export async function runSql(url: string, text: string): Promise<Record<string, unknown>[]> {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

/** The address of a new, empty database on the same server. */
export async function newDatabaseBeside(url: string): Promise<string> {
  const name = `test_${freshId()}`;
  // This throws on a missing address, for which pg would try this computer's own PostgreSQL.
  const { href } = new URL(name, url);
  await runSql(url, `create database ${name}`);
  return href;
}

export interface Postgres {
  /** The address of a new, empty database. */
  newDatabase(): Promise<string>;
  /** Stops it with no checkpoint, as a crash would. */
  crash(): Promise<void>;
  start(): Promise<void>;
  remove(): Promise<void>;
}

/** Starts a PostgreSQL of its own, on loopback, in a temporary folder. */
export async function startPostgres(): Promise<Postgres> {
  if (!programs) throw new Error('PostgreSQL is not installed: there is no initdb.');
  const folder = mkdtempSync(join(tmpdir(), 'recess-postgres-'));
  const password = freshId();
  writeFileSync(join(folder, 'password'), password);
  const user = owner();
  if (user) for (const path of [folder, join(folder, 'password')]) chownSync(path, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { LC_ALL: 'C' } };
  const setUp = '-D data -U recess -A password --pwfile password -E UTF8 --no-sync'.split(' ');
  await promisify(execFile)(join(programs, 'initdb'), setUp, options);
  const port = await freePort();
  const url = `postgres://recess:${password}@127.0.0.1:${port}/postgres`;
  let server: ChildProcess;

  const start = () =>
    new Promise<void>((resolve, reject) => {
      // Only a power cut loses what is not synced, and no test makes one.
      const flags = ['-D', 'data', '-h', '127.0.0.1', '-p', `${port}`, '-k', '', '-c', 'fsync=off'];
      server = spawn(join(programs, 'postgres'), flags, options);
      let log = '';
      server.stderr?.on('data', (chunk) => {
        log += chunk;
        if (log.includes('ready to accept connections')) resolve();
      });
      server.on('close', () => reject(new Error(`PostgreSQL ended: ${log}`)));
    });
  const crash = async () => {
    if (server.kill('SIGQUIT')) await once(server, 'close');
  };
  await start();
  return {
    start,
    crash,
    newDatabase: () => newDatabaseBeside(url),
    async remove() {
      await crash();
      rmSync(folder, { recursive: true });
    },
  };
}
