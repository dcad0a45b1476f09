import { dataFolder } from '../../system/data-folder.ts';

export interface Settings {
  dataFolder: string;
  databaseUrl?: string;
  staffKey?: string;
  /** Ends in a slash. */
  publicUrl?: string;
  /** 0 keeps classes for ever. */
  keepMonths: number;
  /** How many proxies stand between the server and its users. */
  proxies: number;
}

function wholeNumber(env: NodeJS.ProcessEnv, name: string): number {
  const text = env[name]?.trim();
  if (!text) return 0;
  if (!/^\d{1,3}$/.test(text)) throw new Error(`${name} must be a whole number from 0 to 999, not "${text}".`);
  return Number(text);
}

function readPublicUrl(text: string): string {
  const address = text.includes('://') ? text : `http://${text}`;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new Error('The public URL must be a web address, such as https://maths.school.example/.');
  }
  return url.origin + url.pathname.replace(/(?:\/index\.html|\/)?$/, '/');
}

/** Throws if a setting is wrong, without repeating a secret. `publicUrl` is the flag's value. */
export function readSettings(env: NodeJS.ProcessEnv, publicUrl?: string): Settings {
  const databaseUrl = env.DATABASE_URL?.trim() || undefined;
  if (databaseUrl && !/^postgres(?:ql)?:\/\//.test(databaseUrl)) {
    throw new Error('DATABASE_URL must start with postgres://. Leave it unset to use SQLite.');
  }
  const staffKey = env.RECESS_STAFF_KEY?.trim() || undefined;
  if (staffKey && !/^[!-~]{16,200}$/.test(staffKey)) {
    throw new Error('RECESS_STAFF_KEY must be 16 to 200 letters, digits or signs, with no spaces or accents.');
  }
  const address = publicUrl?.trim();
  return {
    dataFolder: dataFolder(env),
    databaseUrl,
    staffKey,
    publicUrl: address ? readPublicUrl(address) : undefined,
    keepMonths: wholeNumber(env, 'RECESS_KEEP_MONTHS'),
    proxies: wholeNumber(env, 'RECESS_PROXIES'),
  };
}
