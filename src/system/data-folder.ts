import { resolve } from 'node:path';
import envPaths from 'env-paths';

/** Where the terminal and the classroom server keep their files. */
export function dataFolder(env: NodeJS.ProcessEnv): string {
  return resolve(env.RECESS_DATA_DIR || envPaths('recess-arcade', { suffix: '' }).data);
}
