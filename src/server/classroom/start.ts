import { once } from 'node:events';
import { type Listening, listen } from '../listen.ts';
import { classroomApp } from './app.ts';
import { type Classroom, openClassroom } from './classroom.ts';
import { mayPass, noteDatabaseInUse } from './database/open.ts';
import { causeOf, logFault } from './log.ts';
import { currentInterfaces, localAddress } from './network.ts';
import type { Settings } from './settings.ts';
import { sweep } from './store/expiry.ts';

const SWEEP_MS = 3_600_000;
/** Longer than a proxy keeps a connection, so that it never sends a request down one that is closing. */
const KEEP_ALIVE_MS = 75_000;
const FAREWELL_MS = 2000;

export interface Running {
  classroom: Classroom;
  /** The address to open on this computer. */
  url: string;
  /** Lets the requests in hand finish, and closes the database. */
  stop(): Promise<void>;
}

export function isEveryAddress(host: string): boolean {
  return host === '0.0.0.0' || host === '::';
}

/** A PostgreSQL that is not up yet is waited for. Any other fault in the database is thrown. */
export async function startClassroom(settings: Settings, host: string, port?: number): Promise<Running> {
  let listening: Listening;
  const classroom = await openClassroom(settings, () => {
    const local = isEveryAddress(host) && localAddress(currentInterfaces());
    return settings.publicUrl ?? (local ? `http://${local}:${listening.port}/` : listening.url);
  });
  const { database } = classroom;
  let isReady = true;
  try {
    await classroom.ready().catch((error) => {
      if (!settings.databaseUrl || !mayPass(error)) throw new Error(`Cannot use the database: ${causeOf(error)}`);
      isReady = false;
      logFault(new Error(`Waiting for PostgreSQL: ${causeOf(error)}`));
    });
    listening = await listen(classroomApp(classroom), host, port);
  } catch (error) {
    await database.close();
    throw error;
  }
  const { server, url } = listening;
  server.keepAliveTimeout = KEEP_ALIVE_MS;
  const keepHouse = async (): Promise<void> => {
    await classroom.ready();
    await sweep(database, settings.keepMonths);
    noteDatabaseInUse(settings);
    void classroom.recounts.ofSchool().catch(logFault);
  };
  // Only now, so that a start that fails changes nothing.
  if (isReady) await keepHouse().catch(logFault);
  const sweeper = setInterval(() => keepHouse().catch(logFault), SWEEP_MS);
  return {
    classroom,
    url,
    async stop() {
      clearInterval(sweeper);
      const impatience = setTimeout(() => server.closeAllConnections(), FAREWELL_MS);
      await once(server.close(), 'close');
      clearTimeout(impatience);
      await classroom.recounts.stop();
      await database.close();
    },
  };
}
