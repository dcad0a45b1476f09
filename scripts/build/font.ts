import { readFileSync } from 'node:fs';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const range = (first: number, last: number): string =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));

/** ASCII, the letters of Latin-1, and the punctuation that our languages use. Anything else falls back. */
const CHARACTERS = `${range(0x20, 0x7e)}${range(0xc0, 0xff)}\u00a0¡¿«»·½°ºª²‘’“”–—…−•`;

const WEIGHTS = { min: 450, default: 450, max: 650 };

/** Drops the signs, ligatures and weights that we never show, over a quarter of the font. Its license must travel with it. */
export function trimFont(): Plugin {
  return {
    name: 'trim-font',
    async generateBundle(_, bundle) {
      const source = readFileSync('node_modules/@fontsource-variable/fredoka/LICENSE');
      this.emitFile({ type: 'asset', fileName: 'font-license.txt', source });
      for (const file of Object.values(bundle)) {
        if (file.type !== 'asset' || !file.fileName.endsWith('.woff2')) continue;
        file.source = await subsetFont(Buffer.from(file.source), CHARACTERS, {
          targetFormat: 'woff2',
          noLayoutClosure: true,
          variationAxes: { wght: WEIGHTS },
        });
      }
    },
  };
}
