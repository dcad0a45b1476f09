import { type Language, pickLocale } from '../text/index.ts';

/** The first of these that is set decides, as in POSIX. Windows sets none, and `Intl` knows its language. */
function systemLocale(env: NodeJS.ProcessEnv): string {
  const named = env.LC_ALL || env.LC_MESSAGES || env.LANG;
  return named || (process.platform === 'linux' ? 'en' : new Intl.NumberFormat().resolvedOptions().locale);
}

/** The locale that the command speaks: the system's, unless another language is asked for. */
export function localeFor(language?: Language): string {
  return pickLocale([systemLocale(process.env)], language);
}
