#!/usr/bin/env node
// Starts the command from the code that V8 compiled at build time. Compiling it takes as long as starting Node.
import { existsSync, readFileSync } from 'node:fs';
import { Module } from 'node:module';
import { join } from 'node:path';
import { Script } from 'node:vm';

const filename = join(__dirname, 'main.js');
const cache = `${filename}.cache`;

/** Another version of V8 ignores the cache, and compiles the source. The build reads this to write the cache. */
export const script: Script = new Script(`(function (exports, require) {${readFileSync(filename, 'utf8')}\n})`, {
  filename,
  cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
});

// The files that it loads later import from it, and must not run it again.
const main = Object.assign(new Module(filename), { filename, loaded: true });
require.cache[filename] = main;
script.runInThisContext()(main.exports, require);
