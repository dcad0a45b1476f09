import { createRequire } from 'node:module';
import type { CompatData, Identifier } from '@mdn/browser-compat-data';
import { FLOOR } from './browsers.ts';

/** MDN's record of which version of each browser has each feature. */
export const data: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** Something that a browser of the floor lacks. */
export interface Finding {
  feature: string;
  browsers: string[];
}

export function child(parent: Identifier | undefined, ...path: string[]): Identifier | undefined {
  return path.reduce((node, name) => (node && Object.hasOwn(node, name) ? node[name] : undefined), parent);
}

/** The browsers of the floor that lack a feature. `hasPrefix` says whether it is also written with a prefix. */
export function lacking(feature: Identifier | undefined, hasPrefix = (_: string): boolean => false): string[] {
  const support = feature?.__compat?.support;
  if (!support) return [];
  return Object.entries(FLOOR)
    .filter(([browser, version]) => {
      const reached = (since: unknown): boolean => Number.parseFloat(String(since).replace('≤', '')) <= version;
      return ![support[browser as keyof typeof FLOOR] ?? []]
        .flat()
        .some(
          ({ version_added, version_removed, flags, prefix, alternative_name }) =>
            reached(version_added) &&
            !reached(version_removed) &&
            !flags &&
            !alternative_name &&
            (!prefix || hasPrefix(prefix)),
        );
    })
    .map(([browser, version]) => `${data.browsers[browser as keyof typeof FLOOR].name} ${version}`);
}

/** A finding, if every feature that a name may mean is lacking. */
export function check(name: string, meanings: (Identifier | undefined)[]): Finding[] {
  const each = meanings.filter((meaning) => meaning?.__compat).map((meaning) => lacking(meaning));
  return each[0] && each.every((browsers) => browsers.length > 0) ? [{ feature: name, browsers: each[0] }] : [];
}
