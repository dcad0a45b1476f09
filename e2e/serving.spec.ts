import { readdirSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { startServer } from './support/serve.ts';

test('files are compressed, and only hashed ones are cached for good', async ({ request }) => {
  const page = await request.get('./', { headers: { 'Accept-Encoding': 'gzip' } });
  expect(page.headers()).toMatchObject({ 'cache-control': 'no-cache', 'content-encoding': 'gzip' });
  expect(page.headers()['content-type']).toContain('text/html');
  const again = await request.get('./', {
    headers: { 'Accept-Encoding': 'gzip', 'If-None-Match': page.headers().etag },
  });
  expect(again.status()).toBe(304);

  const script = await request.get(`assets/${readdirSync('dist/web/assets').find((name) => name.endsWith('.js'))}`);
  expect(script.headers()).toMatchObject({
    'cache-control': 'public, max-age=31536000, immutable',
    'content-encoding': 'br',
    vary: 'Accept-Encoding',
  });
  expect((await request.get('./sw.js')).headers()['cache-control']).toBe('no-cache');

  for (const path of ['./assets/gone.js', './..%2fnode/cli.js', './%E0%A4%A']) {
    const missing = await request.get(path);
    expect([missing.status(), missing.headers()['cache-control']]).toEqual([404, 'no-cache']);
  }
});

test('a busy port is passed over, unless it was asked for', async ({ request }) => {
  const first = await startServer(['--no-open']);
  const second = await startServer(['--no-open']);
  try {
    expect(second.url).not.toBe(first.url);
    expect((await request.get(second.url)).ok()).toBe(true);
    const { port } = new URL(first.url);
    await expect(startServer(['--no-open', '--port', port])).rejects.toThrow(
      `status 1: error: Port ${port} is in use.`,
    );
  } finally {
    first.process.kill();
    second.process.kill();
  }
});
