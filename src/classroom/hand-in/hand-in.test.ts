import { deflateSync, strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { streamsOf } from '../../engine/random.ts';
import { Session } from '../../engine/session.ts';
import { allGames, gameOf } from '../../games/rules.ts';
import { handInRoute, MAX_LINK_LENGTH, readHandIn, sealed } from './link.ts';
import { linksIn, MAX_LINKS, openLink, pileOf } from './pile.ts';

const SITE = 'https://school.example/games/recess/';

/** A finished set, in which the first `missed` puzzles are answered wrongly twice. */
function set({ seed = 'monday', missed = 0, game = 'number-puzzles', skill = 'middle' } = {}) {
  const session = new Session(gameOf(game), seed, { skills: [skill] });
  const { solve } = session.game.trail.skills.find(({ id }) => id === skill);
  while (!session.result) {
    const { puzzle, number, tries } = session.view;
    session.play({ type: 'answer', answer: number <= missed ? 500 + tries : solve(puzzle) });
  }
  return session.toJSON();
}

let made = 0;
const route = (initials, run = set(), more = {}) =>
  handInRoute({ initials, id: `run-${made++}`, chosenSeed: true, run, ...more });
const read = (text, wanted) =>
  pileOf(
    linksIn(text).map((link) => openLink(allGames, link)),
    wanted,
  );
const outcome = (text) => {
  const { work, skipped } = read(text);
  return [...work.map(({ initials }) => initials), ...skipped.map((each) => Object.values(each).join(' '))];
};

test('a link holds the run, its id and the initials, and is short', () => {
  const whole = { initials: 'ÑÁ', id: 'b7x0k2m9q4t1v6z3', chosenSeed: true, run: set({ missed: 2 }) };
  expect(readHandIn(handInRoute(whole))).toEqual(whole);
  expect(handInRoute(whole).length).toBeLessThan(160);
  expect(route('AB', set({ game: 'shape-puzzles', skill: 'build' })).length).toBeLessThan(280);
});

test('a link of the first format opens', () => {
  const link =
    '#/hand-in/CD/1abz1bjdXUXwcsXdjnbdecrMcw9YwkytWnnnDEPsxQbqLkgY6LTMbTWx72qeTPTGVa4LgSrXCeEpWigux3apEFKRXdSsh-end';
  const run = {
    game: 'number-puzzles',
    seed: 'monday',
    options: { skills: ['middle'] },
    moves: Array(6).fill({ type: 'answer' }),
  };
  expect(readHandIn(link)).toMatchObject({ initials: 'CD', chosenSeed: true, run });
});

describe('pasted text', () => {
  const links = ['AB', 'ÑÁ', '李明'].map((initials) => SITE + route(initials));
  const wrapped = (text, between) => text.match(/.{1,37}/g).join(between);

  test.each(
    Object.entries({
      'a line each': links.join('\n'),
      'several to a line': links.join(' '),
      'with nothing between': links.join(''),
      'in a spreadsheet': links.map((link) => `Ana,"${link}"`).join('\r\n'),
      'in angle brackets': links.map((link) => `<${link}>`).join(', '),
      'in sentences': links
        .map((link) => `Hi Miss, from the week-end: ${link}. Thanks (see https://x.example/)`)
        .join(''),
      wrapped: links.map((link) => wrapped(link, '\r\n')).join('\nSent from my phone\n'),
      'wrapped and quoted': links.map((link) => wrapped(link, '\n> > ')).join('\n'),
      'with soft breaks': links.map((link) => wrapped(link, '=\r\n')).join('\n'),
      'with unseen signs': links.map((link) => wrapped(link, '\u200b\u00ad')).join('\u00a0'),
      'with letters unescaped': links.map(decodeURI).join('\n'),
      'with only its # encoded': links.map((link) => `https://f.example/url?q=${link.replace('#', '%23')}&sa=D`).join(),
      'with its hyphens encoded': links.map((link) => link.replaceAll('-', '%2d')).join(),
      'with a star for its #': links.map((link) => `https://f.example/__${link.replace('#', '*')}__;Iw!!a$`).join(),
      'wrapped and then encoded': links.map((link) => encodeURIComponent(wrapped(link, '\r\n> '))).join(),
      'inside two filters’ links': links.map((link) => encodeURIComponent(encodeURIComponent(link))).join('&a=1 '),
      'inside a mail filter’s link': links.map((link) => `https://f.example/?u=${encodeURIComponent(link)}&a=1`).join(),
    }),
  )('%s gives every link', (_, text) => expect(outcome(text)).toEqual(['AB', 'ÑÁ', '李明']));

  test('a link that is cut anywhere after its # is named, and the next is read', () => {
    const [link, next] = [route('AB'), SITE + route('CD')];
    for (let length = 2; length < link.length; length++) {
      const text = `${SITE}${link.slice(0, length)}\nThanks, see you on 3/4\n${next}`;
      const name = length >= '#/hand-in/AB/'.length ? 'AB' : '';
      expect(outcome(text), text).toEqual(['CD', expect.stringMatching(length < 10 ? /^1 {2}/ : `^1 ${name} cut-off`)]);
    }
    expect(outcome(`${link.slice(40)} ${next}`)).toEqual(['CD', '1  cut-off']);
  });

  test('a change to any one sign is caught', () => {
    const link = route('AB');
    for (let at = '#/hand-in/'.length; at < link.length - '-end'.length; at++) {
      const edited = link.slice(0, at) + (link[at] === 'x' ? 'y' : 'x') + link.slice(at + 1);
      expect(read(edited).skipped).toMatchObject([{ fault: 'changed' }]);
    }
  });

  test('repeats and other tasks are named, and namesakes stay two', () => {
    const [first, twin, other] = [route('AB'), route('AB'), route('CD', set({ seed: 'tuesday' }))];
    const text = [other, first, twin, first, '#/number-puzzles?skills=middle'].join(`\n${SITE}`);
    expect(outcome(text)).toEqual(['AB', 'AB', '1 CD other-task', '4 AB repeated', '5  not-hand-in']);
    expect(read(text, read(text).tasks[1].key).work).toMatchObject([{ initials: 'CD' }]);
  });

  test('her own link, quoted in every reply, is named once', () => {
    const replies = links.map((link) => `${link}\n\n> Please do ${SITE}#/number-puzzles?skills=middle by Friday`);
    expect(outcome(replies.join('\n'))).toEqual(['AB', 'ÑÁ', '李明', '2  not-hand-in']);
  });

  test('a run that has been stored, with its options in another order, is for the same task', () => {
    const run = set();
    const stored = { ...run, options: Object.fromEntries(Object.entries(run.options).reverse()) };
    expect(outcome(route('AB', run) + route('CD', stored))).toEqual(['AB', 'CD']);
  });

  test('a task without a seed is one task', () => {
    const own = ['a', 'b'].map((seed) => route('AB', set({ seed }), { chosenSeed: false }));
    expect(outcome(own.join())).toEqual(['AB', 'AB']);
  });

  test('reading stops once there are too many links', () => {
    expect(linksIn(route('AB').repeat(4 * MAX_LINKS))).toHaveLength(MAX_LINKS + 1);
  });

  test('a huge link or a bomb is named, and the rest are read', () => {
    const bomb = sealed('BB', deflateSync(new Uint8Array(10_000_000), { level: 9 }));
    expect(bomb.length).toBeLessThan(MAX_LINK_LENGTH);
    const huge = `#/hand-in/CC/${'a'.repeat(3_000_000)}`;
    expect(outcome([bomb, `${huge}-end`, huge, route('AB')].join('\n'))).toEqual([
      'AB',
      '1 BB too-long',
      '2 CC too-long',
      '3 CC too-long',
    ]);
  });
});

describe('a link with a true checksum', () => {
  const faultOf = (link) => openLink(allGames, link).fault;

  test('is replayed, and its own word for its result is not taken', () => {
    const claim = ['run-1', true, { ...set({ missed: 5 }), score: 600, result: { alone: 6 } }];
    const { session } = openLink(allGames, sealed('AB', deflateSync(strToU8(JSON.stringify(claim)))));
    expect(session.result).toMatchObject({ alone: 1, score: 100 });
  });

  test('is refused if the rules refuse it, or are not here', () => {
    const run = set();
    const runs = [
      { ...run, moves: run.moves.slice(0, 2) },
      { ...run, moves: [...run.moves, run.moves[0]] },
      { ...run, options: { ...run.options, count: 1e9 } },
      { ...run, rules: 99 },
      { ...run, game: 'chess' },
    ];
    expect(runs.map((each) => faultOf(route('AB', each)))).toEqual(['changed', 'changed', 'changed', 'newer', 'newer']);
    expect(faultOf(sealed('AB', strToU8('later'), '2'))).toBe('newer');
  });

  test('is refused if it holds no run', () => {
    const random = streamsOf('junk')('bytes');
    const junk = Array.from({ length: 200 }, (_, length) => Uint8Array.from({ length }, () => random.int(0, 255)));
    const texts = ['null', '[]', '["id",true,{}]'].map((text) => deflateSync(strToU8(text)));
    expect(new Set([...junk, ...texts].map((bytes) => faultOf(sealed('AB', bytes))))).toEqual(new Set(['changed']));
  });
});
