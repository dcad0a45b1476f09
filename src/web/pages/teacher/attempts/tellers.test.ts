import { expect, test, vi } from 'vitest';
import { Session } from '../../../../engine/session.ts';

vi.stubGlobal('addEventListener', () => {});
vi.stubGlobal('matchMedia', () => ({ matches: false, addEventListener() {} }));
vi.stubGlobal('navigator', { languages: ['en'] });
const { loadGame } = await import('../../../../games/screens.ts');

test.each([
  [
    'number-cruncher',
    [1, 2].map((value) => ({ type: 'guess', value })),
    /2 to 1,000, with 501 in the middle.*guessed 2/,
  ],
  ['grinch-heist', [{ type: 'hide' }], /They chose “Hide”, for a chance of winning of [\d.]+%\. “.+” gave 68\.5%\./],
  ['whoville-guard', [{ type: 'block', houses: [1] }], /They chose “Block house 1”/],
])('the teacher is told and shown a real move of %s', async (id, moves, told) => {
  const { screens, words } = await loadGame(id);
  const session = new Session(screens.game, 'tuesday', { difficulty: 'hard' });
  for (const move of moves) session.play(move);
  const { lines, picture } = (await screens.teller(words))(session.steps.at(-1));
  expect(lines.filter(Boolean).join(' ')).toMatch(told);
  expect(picture).toBeTruthy();
});
