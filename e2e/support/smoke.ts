import { setTimeout } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { tabs } from '../../src/web/pages/teacher/routes.ts';
import type { School } from './classroom.ts';

/** The little that is asked of a browser that Playwright cannot drive. */
export interface Driver {
  goto(url: string): Promise<unknown>;
  evaluate<Result>(script: (...words: never[]) => Result, ...words: unknown[]): Promise<Awaited<Result>>;
  click(x: number, y: number): Promise<unknown>;
  /** A new line is Enter. */
  type(text: string): Promise<unknown>;
}

/** The middle of the button whose name starts so, once nothing lies over it. */
function spotOf(name) {
  const button = [...document.querySelectorAll('button')].find((each) =>
    (each.getAttribute('aria-label') ?? each.textContent).trim().startsWith(name),
  );
  const { x, y, width, height } = button?.getBoundingClientRect() ?? new DOMRect();
  const spot = [Math.round(x + width / 2), Math.round(y + height / 2)];
  return button?.contains(document.elementFromPoint(...spot)) ? spot : null;
}

function savedMoves(game) {
  return new Promise((resolve) => {
    indexedDB.open('recess-arcade').onsuccess = ({ target }) => {
      target.result.transaction('runs').objectStore('runs').getAll().onsuccess = (event) =>
        resolve(event.target.result.find(({ run }) => run.game === game)?.run.moves.length);
      target.result.close();
    };
  });
}

function noteErrors() {
  window.errors = [];
  console.error = (error) => window.errors.push(String(error));
  addEventListener('error', ({ message }) => window.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)));
}

/** The teacher's pages that name no pupil of a new class, and what they say. */
const WITHOUT_NAMES = {
  wall: /First answers/,
  skills: /Nobody has answered/,
  lessons: /lesson/i,
  units: /Shapes/,
  settings: /\w/,
};

/** Plays and saves a move of each game and trail, then opens each of the teacher's pages. */
export async function smokeTest(driver: Driver, school: School): Promise<void> {
  const site = school.url.replace('school.test', '127.0.0.1');
  const until = (message, script, ...words) =>
    expect.poll(() => driver.evaluate(script, ...words), { message, intervals: [100] });
  const shows = (selector) => until(selector, (each) => !!document.querySelector(each), selector).toBe(true);
  const step = () => document.querySelector('[data-step] :focus')?.closest('[data-step]').dataset.step ?? '';
  const expectNoErrors = async () => expect(await driver.evaluate(() => window.errors)).toEqual([]);
  const open = (route) => driver.evaluate((hash) => location.assign(hash), route);
  async function press(name) {
    await until(name, spotOf, name).not.toBeNull();
    await driver.click(...(await driver.evaluate(spotOf, name)));
  }

  const firstMoves = {
    async 'geoboard-monkeys'() {
      for (const tree of ['2, 2', '5, 2', '5, 5', '2, 5']) await press(`Tree ${tree}`);
      await press('Generate forcefield');
    },
    'number-cruncher': () => driver.type('5\n'),
    'grinch-heist': () => press('Hide'),
    async 'whoville-guard'() {
      await press('House 2');
      await press('Block');
    },
  };

  await driver.goto(`${site}font-license.txt`);
  await driver.evaluate(() => localStorage.setItem('recess-arcade:still', 'true'));
  await driver.goto(site);
  await shows('main');
  await driver.evaluate(noteErrors);
  for (const [game, move] of Object.entries(firstMoves)) {
    await open(`#/${game}?seed=tuesday`);
    await until(game, step).toMatch(/^(?!play)./);
    for (let at = await driver.evaluate(step); at !== 'play'; at = await driver.evaluate(step)) {
      await driver.type(at === 'initials' ? 'AB\n' : '\n');
      await until(`${game}, after ${at}`, step).toMatch(new RegExp(`^(?!${at}).`));
    }
    await move();
    await until(game, savedMoves, game).toBe(1);
    await expectNoErrors();
    // An Enter straight after a move is taken for half of a double press.
    await setTimeout(400);
  }

  const firstAnswers = {
    'shape-puzzles?skills=spot': () => press('A:'),
    'number-puzzles?skills=place-value': () => driver.type('5'),
    'chance-puzzles?skills=count-the-chance': () => driver.type('1/2'),
  };
  for (const [route, answer] of Object.entries(firstAnswers)) {
    const [game] = route.split('?');
    await open(`#/${route}`);
    await shows(`[data-game="${game}"] .puzzle-board > *`);
    await answer();
    await press('Check');
    await until(game, savedMoves, game).toBe(1);
    await shows('.puzzle-talk');
    await expectNoErrors();
  }

  const made = await school.makeClass('4B', ['Ana Ruiz']);
  await open(`#/teach?key=${made.key}`);
  for (const tab of tabs) {
    await shows('.teach-body > *');
    await driver.evaluate((each) => document.querySelector(`nav [href$="/${each}"]`).click(), tab);
    await shows(`[aria-current="page"][href$="/${tab}"]`);
    const wanted = WITHOUT_NAMES[tab] ?? /Ana/;
    await until(tab, () => document.querySelector('.teach-body')?.textContent ?? '').toMatch(wanted);
  }
  await expectNoErrors();
}
