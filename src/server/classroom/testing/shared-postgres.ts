import type { TestProject } from 'vitest/node';
import { skipsPostgres, startPostgres } from './postgres.ts';

declare module 'vitest' {
  interface ProvidedContext {
    postgresUrl: string;
  }
}

/** Starts one PostgreSQL for all of the server's tests, each of which makes a database in it. */
export async function setup(project: TestProject): Promise<(() => Promise<void>) | undefined> {
  if (skipsPostgres) return;
  const postgres = await startPostgres();
  project.provide('postgresUrl', await postgres.newDatabase());
  return postgres.remove;
}
