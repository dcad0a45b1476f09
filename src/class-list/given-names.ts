import { folded } from './headings.ts';

/** Common in English- and Spanish-speaking schools, and seldom last names. */
const GIVEN_NAMES = new Set(
  `aisha alejandro alex ali alice amelia amy ana andrea anna aria ava ben camila carlos carmen charlie charlotte chloe
  daniel david diego elena elijah elizabeth ella emily emma ethan eva evelyn fatima freya gabriel grace hannah harry
  henry hugo isabel isabella isla jack jacob javier john jose joseph joshua juan julia laura leo liam lily lucas lucia
  lucy luis luna manuel maria mary mateo matthew max maya mia michael miguel muhammad noah oliver olivia omar oscar
  pablo paula pedro priya sam samuel sara sarah sebastian sofia sophia sophie tom valentina valeria william zoe`.split(
    /\s+/,
  ),
);

/** How many of the values start with a common first name. It only ever breaks a tie. */
export function countGivenNames(values: readonly string[]): number {
  return values.filter((value) => GIVEN_NAMES.has(folded(value).split(' ')[0] ?? '')).length;
}
