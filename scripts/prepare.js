// Makes a fresh clone ready: installs the tools if they are missing, then builds.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

function npm(...words) {
  const { status } = spawnSync(process.execPath, [process.env.npm_execpath, ...words], { stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

// Without --ignore-scripts, the install would run this script again.
if (!existsSync('node_modules/vite')) npm('ci', '--ignore-scripts', '--include=dev', '--global=false');
npm('run', 'build', '--global=false');
