import { type Catalogue, formatFor } from './format.ts';

export type Language = 'en' | 'es';

/** Each language's name for itself. */
export const languages: Record<Language, string> = { en: 'English', es: 'Español' };

/** One catalogue in every language. A page loads only those that it shows. */
export type Translated<Words> = Record<Language, () => Promise<{ words: Catalogue<Words> }>>;

export function isLanguage(code: unknown): code is Language {
  return typeof code === 'string' && Object.hasOwn(languages, code);
}

export function languageOf(locale: string): Language {
  const code = locale.split('-')[0];
  return isLanguage(code) ? code : 'en';
}

/** Reads `es-MX` or `es_MX.UTF-8`. */
function canonical(tag: string): string[] {
  try {
    return Intl.getCanonicalLocales(tag.replace(/[.@].*/, '').replaceAll('_', '-'));
  } catch {
    return [];
  }
}

/** The first of the system's locales that we speak, or that is in the chosen language. Its region is kept. */
export function pickLocale(system: readonly string[], chosen?: Language): string {
  const fits = (code: string | undefined): boolean => (chosen ? code === chosen : isLanguage(code));
  return system.flatMap(canonical).find((tag) => fits(tag.split('-')[0])) ?? chosen ?? 'en';
}

export async function loadWords<Words>(locale: string, translated: Translated<Words>): Promise<Words> {
  const { words } = await translated[languageOf(locale)]();
  return words(formatFor(locale));
}
