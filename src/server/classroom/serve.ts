import type { ServeOptions } from '../commands.ts';
import { openBrowser } from '../listen.ts';
import { placeOf } from './database/open.ts';
import { logFault } from './log.ts';
import { readSettings } from './settings.ts';
import { isEveryAddress, type Running, startClassroom } from './start.ts';

export interface ClassroomOptions extends ServeOptions {
  publicUrl?: string;
}

const SAME_KEY_ADVICE = 'To run more than one instance, give them all the same RECESS_STAFF_KEY.';

function audienceOf(host: string, { classroom, url }: Running): string {
  if (/^(?:localhost|127\.[\d.]+|::1)$/.test(host)) return 'It listens to this computer only.';
  const listens = 'It listens to the local network, so other devices can reach it.';
  const isAlone = isEveryAddress(host) && classroom.address() === url;
  return isAlone ? `${listens} This computer is on no network now.` : listens;
}

/** The staff key is shown only on a terminal: output that goes anywhere else may be a log. */
function teacherLines({ classroom, url }: Running, link: string): string[] {
  if (process.stdout.isTTY) return [`Teacher's page (keep this link from pupils): ${link}`];
  const { file } = classroom.staffKey;
  return [
    `Teacher's page: ${url}#/teach?staff=KEY`,
    `KEY is the staff key, which is in ${file ?? 'the setting RECESS_STAFF_KEY'}`,
  ];
}

/** `recess classroom`. */
export async function serveClassroom({ host, port, open, publicUrl }: ClassroomOptions): Promise<void> {
  const settings = readSettings(process.env, publicUrl);
  const running = await startClassroom(settings, host, port);
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () =>
      running
        .stop()
        .catch(logFault)
        .finally(() => process.exit()),
    );
  }
  const { classroom, url } = running;
  const link = `${url}#/teach?staff=${encodeURIComponent(classroom.staffKey.key)}`;
  const lines = [
    `The Recess Arcade classroom is at ${url}`,
    audienceOf(host, running),
    `Pupils' devices: ${classroom.address()}`,
    ...teacherLines(running, link),
    `Classes are kept in ${placeOf(settings)}`,
    ...(settings.databaseUrl && !settings.staffKey ? [SAME_KEY_ADVICE] : []),
    'Press Ctrl-C to stop it.',
  ];
  console.log(lines.join('\n'));
  if (open) await openBrowser(link);
}
