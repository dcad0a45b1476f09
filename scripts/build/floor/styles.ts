import type { Identifier } from '@mdn/browser-compat-data';
import postcss, { type AtRule, type Declaration, type Node } from 'postcss';
import { check, child, data, type Finding, lacking } from './support.ts';

const { properties, selectors, types, 'at-rules': atRules } = data.css;

/** Functions, units and keywords, which MDN files under the type of value that they make. */
const values = [types, ...Object.values(types ?? {})] as Identifier[];

const all = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, name = '']) => name);
const withoutText = (text: string): string => text.replace(/"[^"]*"|'[^']*'|url\([^)]*\)/g, '');

function checkAtRule({ name, params }: AtRule): Finding[] {
  const found = (pattern: RegExp, what: string, feature: Identifier | undefined) =>
    pattern.test(params) ? check(`${what} in @${name} ${params}`, [feature]) : [];
  const rule = child(atRules, name);
  return [
    ...check(`@${name}`, [rule]),
    ...all(params, /\((?:min-|max-)?([a-z-]+)/g).flatMap((each) => check(`@${name} (${each})`, [child(rule, each)])),
    ...found(/[<>=]/, 'a range', child(rule, 'range_syntax')),
    // `not (…)` and nested brackets came with `or`.
    ...found(/\bor\b|\bnot\s*\(|\(\s*\(/, '"or", "not" or a group', child(rule, 'or_syntax')),
    ...found(/\bstyle\(/, 'style()', child(rule, 'style_queries_for_custom_properties')),
    ...found(/\bscroll-state\(/, 'scroll-state()', child(rule, 'scroll-state_queries')),
    ...found(/ratio\s*[:<>=]+\s*[\d.]+\s*\)/, 'a ratio with no slash', child(types, 'ratio', 'number_value')),
  ];
}

function checkSelector(selector: string): Finding[] {
  const text = withoutText(selector);
  return [
    ...all(text, /:([a-z][a-z-]*)/g).flatMap((name) => check(`:${name}`, [child(selectors, name)])),
    ...(/:nth-[a-z-]+\([^)]* of\b/.test(text)
      ? check(':nth-child(of)', [child(selectors, 'nth-child', 'of_syntax')])
      : []),
  ];
}

function checkDeclaration({ prop, value, parent }: Declaration): Finding[] {
  const property = child(properties, prop);
  const hasPrefix = (prefix: string) =>
    !!parent?.some((other) => other.type === 'decl' && other.prop === prefix + prop);
  const browsers = lacking(property, hasPrefix);
  if (browsers.length > 0) return [{ feature: prop, browsers }];
  const text = withoutText(value).replace(/--[\w-]+|#\w+/g, '');
  const named = (...names: string[]) => values.flatMap((type) => names.map((name) => child(type, name)));
  return [
    ...all(text, /([a-z][a-z\d-]*)\(/g).flatMap((name) => check(`${name}()`, named(name, `${name}-function`))),
    ...all(text, /\d([a-z]+)\b/g).flatMap((unit) => check(`the unit ${unit}`, [child(types, 'length', unit)])),
    ...all(text, /\b(rgb|hsl|hwb|lab|lch|oklab|oklch|color)\(from\b/g).flatMap((name) =>
      check(`${name}(from)`, [child(types, 'color', name, 'relative_syntax')]),
    ),
    ...all(text, /(?:^|[\s,])([a-z][a-z-]*)(?=$|[\s,])/g).flatMap((word) =>
      check(`${prop}: ${word}`, [child(property, word) ?? child(types, 'global_keywords', word)]),
    ),
  ];
}

const isGuarded = (node: Node | undefined): boolean =>
  !!node && ((node.type === 'atrule' && (node as AtRule).name === 'supports') || isGuarded(node.parent as Node));

/** What a built style sheet uses that the floor lacks. Whatever is inside `@supports` has asked first. */
export function checkStyles(css: string): Finding[] {
  const findings: Finding[] = [];
  postcss.parse(css).walk((node) => {
    if (isGuarded(node)) return;
    if (node.type === 'atrule') findings.push(...checkAtRule(node));
    if (node.type === 'rule') findings.push(...checkSelector(node.selector));
    if (node.type === 'decl') findings.push(...checkDeclaration(node));
  });
  return findings;
}
