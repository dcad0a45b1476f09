import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const range = (first: number, last: number): string =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));

/** The letters and common signs of our languages. */
const OURS = `${range(0x41, 0x5a)}${range(0x61, 0x7a)}${range(0x30, 0x39)}ÁÉÍÓÚÜÑáéíóúüñ \u00a0!"%'()+,-./:;=?_¡¿«»·×÷°’–…−`;
/** The rest of ASCII and of Latin-1's letters, which a name may have, and rare signs. Anything else falls back. */
const OTHERS = [...range(0x20, 0x7e), ...range(0xc0, 0xff), ...'½ºª²‘“”—•'].filter((letter) => !OURS.includes(letter));

const WEIGHTS = { min: 450, default: 450, max: 650 };

const subset = (font: Buffer, characters: string): Promise<Buffer> =>
  subsetFont(font, characters, { targetFormat: 'woff2', noLayoutClosure: true, variationAxes: { wght: WEIGHTS } });

/** Repeats the font's rule for the file of other letters, which a browser then fetches only to show one of them. */
function withOthers(styles: string, ours: string, others: string): string {
  const codes = OTHERS.map((letter) => `U+${letter.charCodeAt(0).toString(16)}`);
  return styles.replace(/@font-face\s*\{[^}]*\}/g, (rule) =>
    rule.includes(ours) ? rule + rule.replace(ours, others).replace('{', `{unicode-range:${codes};`) : rule,
  );
}

/** Drops the signs, ligatures and weights that we never show, over a third of the font. Its license must travel with it. */
export function trimFont(): Plugin {
  return {
    name: 'trim-font',
    async generateBundle(_, bundle) {
      const source = readFileSync('node_modules/@fontsource-variable/fredoka/LICENSE');
      this.emitFile({ type: 'asset', fileName: 'font-license.txt', source });
      const assets = Object.values(bundle).filter((file) => file.type === 'asset');
      for (const font of assets.filter(({ fileName }) => fileName.endsWith('.woff2'))) {
        const whole = Buffer.from(font.source);
        font.source = await subset(whole, OURS);
        const others = this.getFileName(
          this.emitFile({ type: 'asset', name: 'others.woff2', source: await subset(whole, OTHERS.join('')) }),
        );
        for (const sheet of assets.filter(({ fileName }) => fileName.endsWith('.css')))
          sheet.source = withOthers(String(sheet.source), basename(font.fileName), basename(others));
      }
    },
  };
}
