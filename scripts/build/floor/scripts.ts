import type { Identifier } from '@mdn/browser-compat-data';
import { type ESTree, parseSync, Visitor } from 'vite';
import { check, child, data, type Finding } from './support.ts';

const builtins = data.javascript.builtins as Identifier;
const patterns = data.javascript.regular_expressions;
const globals = [builtins, child(builtins, 'Intl'), data.api as Identifier, child(data.api, 'Window')];
const owners = globals.flatMap((group) => Object.values(group ?? {})) as Identifier[];

const globalsCalled = (name: string) => globals.map((group) => child(group, name));
const membersOf = (among: (Identifier | undefined)[], name: string) =>
  among.flatMap((owner) => [child(owner, name), child(owner, `${name}_static`)]).filter(Boolean);

/** For the name at a position: nothing if the script's author declared it, or else the interface that has it, if any. */
export type Resolver = (position: number) => { owner?: string } | undefined;

function checkPattern(source: string, flags = ''): Finding[] {
  const names = source.match(/\(\?<\w+>/g) ?? [];
  const uses: [boolean, string, Identifier | undefined][] = [
    [/\(\?<[=!]/.test(source), 'lookbehind', child(patterns, 'lookbehind_assertion')],
    [/\(\?(?:[ims]+|[ims]*-[ims]+):/.test(source), 'a modifier', child(patterns, 'modifier')],
    [flags.includes('v'), 'the flag v', child(builtins, 'RegExp', 'unicodeSets')],
    [
      new Set(names).size < names.length,
      'a repeated name',
      child(patterns, 'named_capturing_group', 'duplicate_named_capturing_groups'),
    ],
  ];
  return uses.flatMap(([used, name, feature]) => (used ? check(`${name} in a regular expression`, [feature]) : []));
}

/**
 * What a script uses that the floor lacks. Syntax is left to the bundler, which cannot rewrite a regular expression.
 * A library has no types to resolve. There, a method counts if it is too new whatever it may belong to.
 */
export function checkScript(file: string, code: string, resolve?: Resolver): (Finding & { position: number })[] {
  const findings: (Finding & { position: number })[] = [];
  const add = (position: number, found: Finding[]) => findings.push(...found.map((each) => ({ ...each, position })));
  const checkEvent = (name: string) => check(`the event ${name}`, membersOf(owners, `${name}_event`));

  function checkGlobal(name: string, position: number): void {
    const found = check(name, globalsCalled(name));
    if (found.length > 0 && (resolve ? resolve(position) : !declared.has(name))) add(position, found);
  }

  function checkMember(object: string, name: string, position: number, isCalled: boolean): void {
    const possible = membersOf(owners, name);
    if (!possible.some((each) => check(name, [each]).length > 0)) return;
    const resolved = resolve?.(position);
    if (resolve && !resolved) return;
    const owner = resolved?.owner?.replace(/^Readonly|Constructor$|Object$(?<=.Object)/g, '') ?? object;
    const known = membersOf(globalsCalled(owner.replace(/^./, (first) => first.toUpperCase())), name);
    if (known.length > 0) add(position, check(`${owner}.${name}`, known));
    else if (resolved || (isCalled && !declared.has(name))) add(position, check(`.${name}`, possible));
  }

  const { program } = parseSync(file, code);
  const declared = new Set<string>();
  const called = new Set<unknown>();
  const declare = (node: object | null) => void (node && 'name' in node && declared.add(String(node.name)));
  new Visitor({
    VariableDeclarator: ({ id }) => declare(id),
    FunctionDeclaration: ({ id }) => declare(id),
    ClassDeclaration: ({ id }) => declare(id),
    MethodDefinition: ({ key }) => declare(key),
    Property: ({ key }) => declare(key),
    AssignmentExpression: ({ left }) => declare(left.type === 'MemberExpression' ? left.property : left),
  }).visit(program);

  function visitCall({
    callee,
    arguments: [first, second],
    start,
  }: ESTree.CallExpression | ESTree.NewExpression): void {
    called.add(callee);
    const name = code.slice(callee.start, callee.end);
    if (callee.type === 'Identifier') checkGlobal(name, callee.start);
    if (name === 'RegExp' && second?.type === 'Literal') add(start, checkPattern('', String(second.value)));
    if (name.endsWith('addEventListener') && first?.type === 'Literal') add(start, checkEvent(String(first.value)));
  }

  new Visitor({
    CallExpression: visitCall,
    NewExpression: visitCall,
    MemberExpression(node) {
      const { object, property } = node;
      if (object.type === 'Identifier' && /^[A-Z]/.test(object.name)) checkGlobal(object.name, object.start);
      if (node.computed || property.type !== 'Identifier') return;
      const owner = code.slice(object.start, object.end);
      if (/^(?:window|self|globalThis|Intl)$/.test(owner)) checkGlobal(property.name, property.start);
      else checkMember(owner, property.name, property.start, called.has(node));
    },
    Literal: (node) =>
      add(
        node.start,
        'regex' in node ? checkPattern(node.regex.pattern, node.regex.flags) : checkPattern(`${node.value}`),
      ),
    TemplateElement: ({ start, value }) => add(start, checkPattern(value.raw)),
    JSXOpeningElement({ name, attributes, start }) {
      if (name.type !== 'JSXIdentifier' || /^[A-Z]/.test(name.name)) return;
      const element = child(data.html.elements, name.name);
      add(start, check(`<${name.name}>`, [element]));
      for (const attribute of attributes) {
        if (attribute.type !== 'JSXAttribute') continue;
        const key = String(attribute.name.name).toLowerCase();
        const meanings = [child(element, key), child(data.html.global_attributes, key)];
        add(attribute.start, key.startsWith('on') ? checkEvent(key.slice(2)) : check(`the attribute ${key}`, meanings));
      }
    },
  }).visit(program);
  return findings;
}
