import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import { onPath } from './support/browser.ts';
import { test } from './support/classroom.ts';
import { smokeTest } from './support/smoke.ts';

test.skip(!(onPath('WebKitWebDriver') && onPath('xvfb-run')) && !process.env.CI, 'WebKitGTK is not installed');

const ENTER = '\uE007';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

test('every game takes a move, and the teacher’s pages open, in WebKit', async ({ school }) => {
  const port = await freePort();
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1', LANGUAGE: 'en_US' };
  const words = ['--auto-servernum', '--server-args=-screen 0 1366x768x24', 'WebKitWebDriver', `--port=${port}`];
  // In a group of its own, so that the display and the browser end with it.
  const webDriver = spawn('xvfb-run', words, { env, stdio: 'ignore', detached: true });
  async function ask(path, body) {
    const response = await fetch(
      `http://127.0.0.1:${port}/${path}`,
      body && { method: 'POST', body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  }
  try {
    await expect(() => ask('status')).toPass({ intervals: [100], timeout: 30_000 });
    const { sessionId } = await ask('session', { capabilities: {} });
    const tell = (path, body) => ask(`session/${sessionId}/${path}`, body);
    const act = (type, actions) => tell('actions', { actions: [{ type, id: type, actions }] });
    const stroke = (value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }));
    const click = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
    const driver = {
      goto: (url) => tell('url', { url }),
      evaluate: (script, ...args) => tell('execute/sync', { script: `return (${script})(...arguments)`, args }),
      click: (x, y) => act('pointer', [{ type: 'pointerMove', x, y }, ...click]),
      type: (text) => act('key', [...text.replace('\n', ENTER)].flatMap(stroke)),
    };
    await smokeTest(driver, school);
  } finally {
    process.kill(-webDriver.pid);
  }
});
