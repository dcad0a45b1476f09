import { english } from './en/index.ts';
import { spanish } from './es/index.ts';
import { type Catalogue, formatFor } from './format.ts';

export type CatalogueName = keyof typeof english;
export type Words<Name extends CatalogueName> = ReturnType<Awaited<ReturnType<(typeof english)[Name]>>['words']>;

/** A language has every catalogue that English has, with every message in it. */
export type Catalogues = { [Name in CatalogueName]: () => Promise<{ words: Catalogue<Words<Name>> }> };

export type Language = 'en' | 'es';

export const languages: Record<Language, { name: string; catalogues: Catalogues }> = {
  en: { name: 'English', catalogues: english },
  es: { name: 'Español', catalogues: spanish },
};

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

export async function loadWords<Name extends CatalogueName>(locale: string, name: Name): Promise<Words<Name>> {
  const { words } = await languages[languageOf(locale)].catalogues[name]();
  return words(formatFor(locale));
}
