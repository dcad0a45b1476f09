import type { JSX } from 'preact';
import { type Language, languageOf, languages } from '../../text/index.ts';
import { chooseLanguage, locale, shellWords } from '../platform/language.ts';
import { Segments } from './Segments.tsx';

const choices = (Object.keys(languages) as Language[]).map((code) => ({
  value: code,
  name: <span lang={code}>{languages[code]}</span>,
}));

export function LanguageSwitch(): JSX.Element {
  const label = shellWords().help.language;
  return <Segments label={label} choices={choices} value={languageOf(locale.value)} onChange={chooseLanguage} />;
}
