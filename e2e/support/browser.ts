import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';

const ON_PATH = ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser', 'microsoft-edge'];
const ON_MAC = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const ON_WINDOWS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];

export function onPath(...names: string[]): string | undefined {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));
}

function installedBrowser(): string | undefined {
  const { PROGRAMFILES, 'PROGRAMFILES(X86)': programFiles32, LOCALAPPDATA } = process.env;
  return [
    onPath(...ON_PATH),
    ...ON_MAC.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...[PROGRAMFILES, programFiles32, LOCALAPPDATA].flatMap((root) =>
      root ? ON_WINDOWS.map((path) => join(root, path)) : [],
    ),
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}

function installBrowser(): void {
  const run = (command: string, ...words: string[]) => execFileSync(command, words, { stdio: 'inherit' });
  console.log('No Chrome, Chromium or Edge was found, and CHROME_PATH is not set.');
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    console.log('Installing Debian’s Chromium.');
    try {
      run('apt-get', 'update');
      run('apt-get', 'install', '--yes', 'chromium');
      if (installedBrowser()) return;
    } catch {
      console.log('That did not work.');
    }
  }
  console.log('Installing Playwright’s Chromium.');
  run(process.execPath, createRequire(import.meta.url).resolve('@playwright/test/cli'), 'install', 'chromium');
}

function browserPath(): string | undefined {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH is "${chosen}", and there is no such file.`);
  if (!chosen && !installedBrowser()) installBrowser();
  return chosen || installedBrowser();
}

/**
 * Starts an installed Chrome, Chromium or Edge, after getting one if there is none. Chromium's shell has no windows to
 * draw, so where it is installed it saves a third of the tests' time.
 */
export function launchOptions({ whole = false } = {}): LaunchOptions {
  const shell = whole || process.env.CHROME_PATH ? undefined : onPath('chromium-headless-shell');
  return { executablePath: shell ?? browserPath(), args: ['--disable-quic'] };
}
