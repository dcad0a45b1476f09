// Makes a clone ready: installs the tools if they are missing or out of date, then builds if anything has changed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = ['src', 'public', 'scripts/build'];
/** Tests, with their helpers, fixtures and settings. None of them is in the product. */
const FOR_TESTS = /\.test\.tsx?$|[\\/](?:testing|fixtures|__\w+__)[\\/]|^(?:vitest|playwright)\./;
const STAMP = 'dist/.built-from';

function npm(...words) {
  // NODE_ENV=production would leave the tools out, and any other value would make a development build.
  const env = { ...process.env, NODE_ENV: 'production' };
  // An outer `npm pack --json --dry-run` or `npm install --global` passes its settings down. They are not for us.
  const own = ['--global=false', '--dry-run=false', '--json=false'];
  const { status } = spawnSync(process.execPath, [process.env.npm_execpath, ...words, ...own], {
    stdio: [0, 2, 2],
    env,
  });
  if (status !== 0) process.exit(status ?? 1);
}

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

function isInstalled() {
  return Object.entries(readJson('package-lock.json').packages).every(([folder, { version, optional }]) => {
    const manifest = join(folder, 'package.json');
    return !folder || (existsSync(manifest) ? readJson(manifest).version === version : optional);
  });
}

function digestOfSources() {
  const within = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  const files = [...readdirSync('.').filter((name) => /\.(?:json|[jt]s|html)$/.test(name)), ...SOURCES.flatMap(within)];
  const hash = createHash('sha256');
  for (const file of files.filter((each) => !FOR_TESTS.test(each) && statSync(each).isFile()).sort())
    hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

/** Any other build writes new files, so their times are part of the stamp. */
function stamp(digest) {
  const built = ['dist/web/index.html', 'dist/node/cli.js', 'dist/library/index.js', 'dist/types/index.d.ts'];
  return [digest, ...built.map((file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs)].join(' ');
}

// Without --ignore-scripts, the install would run this script again.
if (!isInstalled()) npm('ci', '--ignore-scripts', '--include=dev', '--no-audit', '--no-fund');

const digest = digestOfSources();
if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== stamp(digest)) {
  npm('run', 'build');
  writeFileSync(STAMP, stamp(digest));
}
