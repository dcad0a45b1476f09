// Installs the package outside the checkout, from a tarball and from git, and uses each as a newcomer would.
// The git install sees only what is committed.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { publint } from 'publint';

const checkout = process.cwd();
const scratch = mkdtempSync(join(tmpdir(), 'recess install '));
const env = { ...process.env, RECESS_DATA_DIR: join(scratch, 'data'), LC_ALL: 'en_US.UTF-8' };
const node = (cwd, words, input) =>
  execFileSync(process.execPath, words, { cwd, env, input, encoding: 'utf8', stdio: ['pipe', 'pipe', 'inherit'] });
const npm = (cwd, ...words) => node(cwd, [process.env.npm_execpath, ...words]);
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

const CONSUMER = `import { createRun, heistOdds, judgeShape, replayRun, type View } from 'recess-arcade';
const run = createRun('number-cruncher', { seed: 'tuesday', options: { difficulty: 'easy' } });
run.play({ type: 'guess', value: 5 });
// @ts-expect-error: this game has no such move.
run.play({ type: 'sneak', house: 1 });
const view: View<'number-cruncher'> = replayRun(run.toJSON()).view;
const triangle = judgeShape([{ x: 0, y: 0 }, { x: 2, y: 0 }, { x: 0, y: 2 }], 'triangle');
console.log(view.max, triangle.verdict, heistOdds(createRun('grinch-heist').view).length);
`;

function checkLibrary(project) {
  writeFileSync(join(project, 'main.ts'), CONSUMER);
  const tsc = [resolve('node_modules/typescript/bin/tsc'), 'main.ts', '--strict', '--target', 'es2022'];
  node(project, [...tsc, '--module', 'esnext', '--moduleResolution', 'bundler', '--noEmit']);
  node(project, [...tsc, '--module', 'nodenext']);
  assert.equal(node(project, ['main.js']).trim(), '10 correct 11');
}

const scriptOf = (page) => page.match(/assets\/[\w-]+\.js/)[0];

async function checkServing(project, command, ...words) {
  const flags = ['--host', '127.0.0.1', '--port', '0', '--no-open'];
  const server = spawn(process.execPath, [command, ...words, ...flags], { cwd: project, env, stdio: [0, 'pipe', 2] });
  const closed = new Promise((done) => server.on('close', done));
  try {
    for await (const line of createInterface({ input: server.stdout })) {
      const url = line.match(/http:\/\/localhost:\d+\//)?.[0].replace('localhost', '127.0.0.1');
      if (!url) continue;
      const page = await (await fetch(url)).text();
      return assert.equal((await fetch(new URL(scriptOf(page), url))).status, 200);
    }
    assert.fail('The server printed no address');
  } finally {
    server.stdout.resume();
    server.kill();
    await closed;
  }
}

async function checkInstall(name, source) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  npm(project, 'install', '--no-audit', '--no-fund', '--prefer-offline', source);
  assert.equal(npm(project, 'exec', '--no', '--', 'recess', '--version').trim(), version);

  const command = join(project, 'node_modules/recess-arcade/dist/node/cli.js');
  const game = ['play', 'grinch-heist', '--difficulty', 'easy', '--initials', 'AB'];
  assert.match(node(project, [command, ...game], 'hide\n'.repeat(10)), /Christmas was saved/);
  node(project, [command, 'site', 'site']);
  const page = readFileSync(join(project, 'site/index.html'), 'utf8');
  for (const file of [scriptOf(page), 'font-license.txt']) assert.ok(existsSync(join(project, 'site', file)), file);
  await checkServing(project, command);
  await checkServing(project, command, 'classroom');
  checkLibrary(project);
  console.log(`Installed from ${name}: it serves, plays, writes a site and imports with its types.`);
}

try {
  const [packed] = JSON.parse(npm(checkout, 'pack', '--json', '--pack-destination', scratch));
  const needed = /^(?:dist\/(?:library|node|types|web)\/|package\.json$|README\.md$|LICENSE$)/;
  const strays = packed.files
    .map(({ path }) => path)
    .filter((path) => !needed.test(path) || /\.test\.|\.map$/.test(path));
  assert.deepEqual(strays, []);
  const tarball = join(scratch, packed.filename);
  const { messages } = await publint({
    pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer },
    level: 'warning',
  });
  assert.deepEqual(messages, []);
  await checkInstall('a tarball', tarball);
  await checkInstall('git', `git+${pathToFileURL(checkout)}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
