import type { JSX } from 'preact';
import { type Language, languageOf, languages } from '../../text/index.ts';
import { Segments } from '../controls/Segments.tsx';
import { chooseLanguage, locale, shellWords } from './language.ts';

const choices = (Object.keys(languages) as Language[]).map((code) => ({
  value: code,
  name: <span lang={code}>{languages[code].name}</span>,
}));

export function LanguageSwitch(): JSX.Element {
  const label = shellWords().help.language;
  return <Segments label={label} choices={choices} value={languageOf(locale.value)} onChange={chooseLanguage} />;
}
