import { expect, test } from 'vitest';
import { directFlow, firstFlow, nextFlow, wantedIn } from './flow.ts';

const run = (status, seed = 'own') => ({ status, run: { seed, options: { difficulty: 'easy' } } });
const nobody = { hasPlayer: false };
const known = { hasPlayer: true };
const playing = { ...known, run: run('playing') };
const plain = [{ options: {} }, false];
const challenge = [{ seed: 'friend', options: { difficulty: 'easy' } }, true];
const task = { seed: 'class', options: { difficulty: 'hard' } };

/** The screens met. An action with facts beside it changes them first. */
function screens(link, facts, ...actions) {
  let flow = firstFlow(...link, facts);
  return [
    flow.screen,
    ...actions.map((each) => {
      const [type, changed = facts] = [each].flat();
      facts = changed;
      flow = nextFlow(flow, { type, options: {} }, facts);
      return flow.screen;
    }),
  ].join(' ');
}

test.each([
  [
    'a new player meets every card',
    'story initials difficulty starting play',
    plain,
    nobody,
    'go-on',
    ['identified', known],
    'chose',
    'started',
  ],
  [
    'a known player starts at the menu, and can say that they are someone else',
    'difficulty initials story',
    plain,
    known,
    'back',
    'back',
  ],
  ['a run in progress goes straight on', 'play', plain, playing],
  [
    'a new game asks first',
    'play resume play resume difficulty',
    plain,
    playing,
    'new-game',
    'keep',
    'new-game',
    'replace',
  ],
  [
    'a challenge asks who is playing, and shows no menu',
    'story initials starting',
    challenge,
    playing,
    'go-on',
    ['identified', known],
  ],
  [
    'a challenge does not go on with the last player’s run of it',
    'story initials',
    challenge,
    { ...known, run: run('playing', 'friend') },
    'go-on',
  ],
  [
    'a challenge asks before it ends a run',
    'story initials resume starting',
    challenge,
    playing,
    'go-on',
    'identified',
    'replace',
  ],
  ['an assigned pupil is asked nothing', 'story starting', [task, true], { ...known, task }, 'go-on'],
  ['a friend’s link does not play a pupil’s task', 'story initials', challenge, { ...playing, task }, 'go-on'],
  ['a changed task stands before the old run', 'resume starting', plain, { ...playing, task }, 'replace'],
  [
    'the ending waits for the game to be over',
    'play play ending difficulty',
    plain,
    playing,
    'finished',
    ['finished', { ...known, run: run('won') }],
    'again',
  ],
  ['an assigned pupil plays the task again', 'ending starting', plain, { ...known, task, run: run('lost') }, 'again'],
  [
    'another child gets their own game',
    'play difficulty story',
    plain,
    playing,
    ['player-changed', known],
    ['player-changed', nobody],
  ],
  [
    'a change from elsewhere is followed',
    'difficulty play play ending',
    plain,
    known,
    ['run-changed', playing],
    'run-changed',
    ['run-changed', { ...known, run: run('won') }],
  ],
  [
    'a change from elsewhere leaves initials being typed',
    'difficulty initials initials',
    plain,
    known,
    'back',
    ['run-changed', playing],
  ],
])('%s', (_, met, ...story) => {
  expect(screens(...story)).toBe(met);
});

test('a link’s seed is used once, and a task outranks it', () => {
  const flow = nextFlow(
    firstFlow({ seed: 'x', options: {} }, false, known),
    { type: 'chose', options: { levels: 3 } },
    known,
  );
  expect(wantedIn(flow, known)).toEqual({ seed: 'x', options: { levels: 3 } });
  expect(wantedIn(flow, { ...known, task })).toBe(task);
  const again = nextFlow(flow, { type: 'again' }, { ...known, run: run('won', 'x') });
  expect(wantedIn(again, known)).toEqual({ options: { difficulty: 'easy' } });
});

test('a set is gone straight into, in place of any other, once it is known who plays', () => {
  const asked = { seed: 'own', options: { difficulty: 'easy' } };
  const first = (facts) => directFlow(asked, facts).screen;
  const other = { ...known, run: run('playing', 'other') };
  expect([nobody, known, playing, other, { ...known, run: run('won') }].map(first)).toEqual([
    'initials',
    'starting',
    'play',
    'starting',
    'ending',
  ]);
  expect(nextFlow(directFlow(asked, playing), { type: 'run-changed' }, other).screen).toBe('play');
  expect(wantedIn(directFlow(asked, known), { ...known, task })).toBe(asked);
});
