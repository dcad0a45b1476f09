import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { COMMAND, envFor, freshFolder } from './testing/command.ts';

const lacksTmux = spawnSync('tmux', ['-V']).status !== 0 && !process.env.CI;

/** An 80 × 24 terminal that runs `recess play` twice, and tells how the first ended. */
function openTerminal(env = {}) {
  const folder = freshFolder();
  const options = { env: { ...envFor(folder), NODE: process.execPath, COMMAND, ...env }, encoding: 'utf8' };
  const tmux = (...words) =>
    execFileSync('tmux', ['-u', '-f', '/dev/null', '-S', join(folder, 'tmux'), ...words], options);
  const script = 'trap : INT; "$NODE" "$COMMAND" play; echo "status $?"; read line; "$NODE" "$COMMAND" play cruncher';
  tmux('new-session', '-d', '-x', '80', '-y', '24', 'sh', '-c', script);
  onTestFinished(() => tmux('kill-server'));
  const screen = (...flags) => tmux('capture-pane', '-p', ...flags);
  return {
    screen,
    async at(prompt, ...keys) {
      await expect.poll(() => screen().trimEnd(), { timeout: 60_000 }).toMatch(prompt);
      if (keys.length > 0) tmux('send-keys', ...keys);
    },
  };
}

test.skipIf(lacksTmux).each([
  ['in color', {}, true],
  ['with NO_COLOR', { NO_COLOR: '1' }, false],
])('a real terminal plays %s, leaves on Ctrl-C and offers to go on', async (_, env, color) => {
  const { at, screen } = openTerminal(env);
  await at(/Pick a game >$/, '2', 'Enter');
  await at(/Your initials >$/, 'js', 'Enter');
  await at(/challenge >$/, 'diff', 'Enter');
  await at(/Your guess >$/, '500', 'Enter');
  await at(/[✗✓]500[\s\S]*Your guess >$/);
  expect(screen('-e').includes('\x1b[')).toBe(color);
  await at(/>$/, 'C-c');
  await at(/Your game is saved[\s\S]*status 0/, 'Enter');
  await at(/Your initials >$/, 'JS', 'Enter');
  await at(/Keep playing\? \(yes\/no\) >$/, 'y', 'Enter');
  await at(/[✗✓]500[\s\S]*Your guess >$/);
});
