import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, inject, onTestFinished, vi } from 'vitest';
import { readSettings } from '../settings.ts';
import { type Running, startClassroom } from '../start.ts';
import { Client } from './client.ts';
import { envFor } from './command.ts';
import { newDatabaseBeside, type Postgres, SKIPPED, skipsPostgres, startPostgres } from './postgres.ts';

/** The settings for a new, empty database. */
export type NewEnv = () => Promise<NodeJS.ProcessEnv>;

/** A folder that goes when the test ends. */
export function newFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'recess-classroom-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function onPostgres(tests: (newEnv: NewEnv) => void): void {
  if (skipsPostgres) console.warn(SKIPPED);
  describe.skipIf(skipsPostgres)('on PostgreSQL', () =>
    tests(async () => envFor(newFolder(), await newDatabaseBeside(inject('postgresUrl')))),
  );
}

/** For tests that crash the server, which the rest share. */
export function onOwnPostgres(tests: (newEnv: NewEnv, postgres: () => Postgres) => void): void {
  describe.skipIf(skipsPostgres)('on a PostgreSQL of its own', () => {
    let postgres: Postgres;
    beforeAll(async () => {
      postgres = await startPostgres();
    });
    afterAll(() => postgres?.remove());
    tests(
      async () => envFor(newFolder(), await postgres.newDatabase()),
      () => postgres,
    );
  });
}

export function onBothDatabases(tests: (newEnv: NewEnv) => void): void {
  describe('on SQLite', () => tests(async () => envFor(newFolder())));
  onPostgres(tests);
}

/** What the server logs from now until the test ends. */
export function watchLog(): string[] {
  const lines: string[] = [];
  const spy = vi.spyOn(console, 'error').mockImplementation((line) => lines.push(line));
  onTestFinished(() => spy.mockRestore());
  return lines;
}

/** Serves from the test's own process, on loopback, until the test ends. */
export async function serve(env: NodeJS.ProcessEnv, publicUrl?: string): Promise<Running & { client: Client }> {
  const running = await startClassroom(readSettings(env, publicUrl), '127.0.0.1', 0);
  let stopping: Promise<void> | undefined;
  const stop = () => (stopping ??= running.stop());
  onTestFinished(stop);
  return { ...running, stop, client: new Client(running.url.replace('localhost', '127.0.0.1')) };
}
