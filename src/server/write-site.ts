import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { SITE_FOLDER } from './site.ts';

/** The digests of the files that this command wrote, which are the only ones that it may replace. */
const RECEIPT = '.recess-site';

const digestOf = (file: string): string => createHash('sha256').update(readFileSync(file)).digest('hex');

/** Copies the arcade into a folder. It deletes nothing, and writes nothing if a file of the user's is in the way. */
export function writeSite(folder: string): void {
  const target = resolve(folder);
  if (existsSync(target) && !statSync(target).isDirectory()) throw new Error(`${folder} is a file. Name a folder.`);
  const names = readdirSync(SITE_FOLDER, { recursive: true, encoding: 'utf8' }).filter(
    (name) => !/\.(?:br|gz)$/.test(name) && statSync(join(SITE_FOLDER, name)).isFile(),
  );
  const receipt = join(target, RECEIPT);
  const digests = names.map((name) => digestOf(join(SITE_FOLDER, name)));
  const ours = new Set([...digests, ...(existsSync(receipt) ? readFileSync(receipt, 'utf8').split(/\s+/) : [])]);
  const isTheirs = (file: string): boolean =>
    existsSync(file) && !(statSync(file).isFile() && ours.has(digestOf(file)));
  const inTheWay = names.find((name) => isTheirs(join(target, name)));
  if (inTheWay) {
    throw new Error(
      `${join(folder, inTheWay)} is not the arcade's, so nothing was written. Move it, or name another folder.`,
    );
  }

  // The page and its service worker go last, so that a live site never names a file that is not there yet.
  const isAsset = (name: string): number => Number(name.startsWith('assets'));
  for (const name of names.sort((a, b) => isAsset(b) - isAsset(a))) {
    mkdirSync(dirname(join(target, name)), { recursive: true });
    copyFileSync(join(SITE_FOLDER, name), join(target, name));
  }
  writeFileSync(receipt, `${digests.join('\n')}\n`);
  console.log(`Wrote ${names.length} files to ${target}\nPut that folder on any web host, at any path.`);
}
