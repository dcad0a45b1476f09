import { afterEach, expect, test, vi } from 'vitest';
import { recordOf } from '../../../play/testing/records.ts';

const settings = vi.hoisted(() => new Map());
vi.mock('./settings.ts', () => ({
  readSetting: (name) => settings.get(name),
  writeSetting: (name, value) => settings.set(name, value),
}));
vi.mock('./runs.ts', () => ({
  runsOf: async (player) => [recordOf('a', player === 'ana' ? [5] : [], { updatedAt: 9 })],
}));

const SAFARI = 'AppleWebKit/605.1.15 (KHTML, like Gecko) Version/16.0 Safari/605.1.15';
const CHROME = 'AppleWebKit/537.36 (KHTML, like Gecko) Chrome/105.0.0.0 Safari/537.36';

function device(userAgent, persisted, isInstalled = false) {
  vi.resetModules();
  settings.clear();
  vi.stubGlobal('navigator', {
    userAgent,
    storage: persisted === undefined ? undefined : { persisted: async () => persisted },
  });
  vi.stubGlobal('isSecureContext', persisted !== undefined);
  vi.stubGlobal('matchMedia', () => ({ matches: isInstalled }));
  return import('./keeping.ts');
}

afterEach(() => vi.unstubAllGlobals());

test.each([
  ['Safari, whatever it has promised', true, SAFARI, true],
  ['an installed Safari app', false, SAFARI, false, true],
  ['a browser that keeps the storage', false, CHROME, true],
  ['a browser that would not', true, CHROME, false],
  ['plain http', true, CHROME, undefined],
])('in %s, a backup is offered: %s', async (_, isOffered, ...setup) => {
  expect(await (await device(...setup)).shouldOfferBackup(['ana'])).toBe(isOffered);
});

test('a backup is offered only for moves that are in none, and only once', async () => {
  const { noteBackup, noteOffer, shouldOfferBackup } = await device(CHROME, false);
  expect(await shouldOfferBackup(['nobody who has moved'])).toBe(false);
  noteBackup({ runs: [{ updatedAt: 9 }] });
  expect(await shouldOfferBackup(['ana'])).toBe(false);
  noteBackup({ runs: [{ updatedAt: 8 }] });
  expect(await shouldOfferBackup(['ana'])).toBe(true);
  noteOffer();
  expect(await shouldOfferBackup(['ana'])).toBe(false);
});
