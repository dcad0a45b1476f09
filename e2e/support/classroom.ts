import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { BrowserContext, BrowserContextOptions, Page } from '@playwright/test';
import type { ClassView, PupilCell, TeacherLink } from '../../src/classroom/answers.ts';
import { uploadOf } from '../../src/classroom/upload.ts';
import type { Session } from '../../src/engine/session.ts';
import { newRecord } from '../../src/play/record.ts';
import { atStep, test as base, expect } from './arcade.ts';
import { launchOptions } from './browser.ts';
import { startServer } from './serve.ts';

/** Made up, and mapped to loopback, so that the pages run as on a school's network: not in a secure context. */
const HOST = 'school.test';
export const STAFF_KEY = 'the-staff-key-of-the-tests';

export interface TestClass extends ClassView {
  key: string;
  /** The teacher link. */
  link: string;
  pupil(name: string): PupilCell;
}

export interface School {
  /** The arcade, under the made-up name. */
  url: string;
  ask<Answer>(secret: string, method: string, path: string, body?: object): Promise<Answer>;
  makeClass(name: string, pupils: string[]): Promise<TestClass>;
  /** Sends a game as if this pupil had played it on a device of their own. */
  upload(pupil: PupilCell, session: Session): Promise<void>;
}

function schoolAt(local: string): School {
  const url = `http://${HOST}:${new URL(local).port}/`;
  const ask: School['ask'] = async (secret, method, path, body) => {
    const headers = { Authorization: `Bearer ${secret}`, 'Content-Type': 'application/json' };
    const response = await fetch(new URL(`api/${path}`, local), { method, headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
    return response.json();
  };
  return {
    url,
    ask,
    async makeClass(name, names) {
      const { teacherKey: key } = await ask<TeacherLink>(STAFF_KEY, 'POST', 'classes', { name });
      const view = await ask<ClassView>(key, 'POST', 'class/pupils', { pupils: names.map((name) => ({ name })) });
      const pupil = (wanted: string) => view.pupils.find(({ name }) => name === wanted) as PupilCell;
      return { ...view, key, link: `${url}#/teach?key=${key}`, pupil };
    },
    async upload({ id, card }, session) {
      const record = newRecord({ player: id, chosenSeed: true }, session, Date.now());
      await ask(card, 'PUT', `pupil/runs/${record.id}`, uploadOf(record, 0, Date.now()));
    },
  };
}

interface Fixtures {
  /** A page in a browser context of its own, which calls from another address. It must raise no error. */
  device(options?: BrowserContextOptions): Promise<Page>;
}

const { args = [], ...launch } = launchOptions();

/** `test`, with a classroom server for each worker. `publicUrl` is what its cards point at. */
export const test = base.extend<Fixtures, { school: School; publicUrl: string }>({
  launchOptions: [
    { ...launch, args: [...args, '--no-proxy-server', `--host-resolver-rules=MAP ${HOST} 127.0.0.1`] },
    { scope: 'worker' },
  ],
  publicUrl: ['', { scope: 'worker', option: true }],
  school: [
    async ({ publicUrl }, use) => {
      const folder = mkdtempSync(join(tmpdir(), 'recess-'));
      const flags = ['--host', '127.0.0.1', '--port', '0', '--no-open', '--public-url', publicUrl];
      const server = await startServer(['classroom', ...flags], {
        RECESS_DATA_DIR: folder,
        RECESS_STAFF_KEY: STAFF_KEY,
        RECESS_PROXIES: '1',
        DATABASE_URL: '',
      });
      await use(schoolAt(server.url));
      server.process.kill();
      await once(server.process, 'close');
      rmSync(folder, { recursive: true });
    },
    { scope: 'worker' },
  ],
  device: async ({ browser }, use) => {
    const contexts: BrowserContext[] = [];
    const errors: Error[] = [];
    await use(async (options) => {
      const extraHTTPHeaders = { 'X-Forwarded-For': '192.0.2.7' };
      const context = await browser.newContext({ reducedMotion: 'reduce', extraHTTPHeaders, ...options });
      contexts.push(context);
      context.on('weberror', (fault) => errors.push(fault.error()));
      return context.newPage();
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },
});

export async function openTab(teacher: Page, name: string): Promise<void> {
  const tab = teacher.getByRole('navigation').getByRole('link', { name, exact: true });
  await tab.click();
  await expect(tab).toHaveAttribute('aria-current', 'page');
}

export function tileOf(teacher: Page, name: string) {
  return teacher.locator('.teach-tile').filter({ has: teacher.getByText(name, { exact: true }) });
}

/** Opens the address in a card's QR code. */
export async function scanCard(page: Page, { url }: School, card: string): Promise<void> {
  await page.goto(`${url}#/join/${card}`);
  // The card leaves the address once it has been taken.
  await expect(page).toHaveURL(`${url}#/join`);
  await expect(page.locator('.pupil-welcome')).toBeVisible();
}

/** Goes from a pupil's welcome to the first move of the assigned game, with Enter alone. */
export async function startTask(page: Page): Promise<void> {
  await expect(page.locator('.pupil-welcome .primary')).toBeFocused();
  for (const step of ['story', 'play'] as const) {
    await page.keyboard.press('Enter');
    await atStep(page, step);
  }
}
