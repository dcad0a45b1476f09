import globalData from '@csstools/postcss-global-data';
import minAndMax from '@csstools/postcss-media-minmax';
import customMedia from 'postcss-custom-media';

/** Writes an aspect ratio as two whole numbers. The second is never 1, which the minifier would drop. */
const wholeRatios = {
  postcssPlugin: 'whole-ratios',
  AtRule: {
    media(rule) {
      rule.params = rule.params.replace(/(?<=ratio:\s*)[\d.]+(?=\))/g, (ratio) => `${Math.round(ratio * 1000)}/1000`);
    },
  },
};

export default {
  plugins: [
    // Gives every stylesheet the named layouts.
    globalData({ files: ['src/web/ui/layouts.css'] }),
    customMedia(),
    // Safari 16.0 drops a `@media` rule with a range, a bare ratio, or the `not (…)` that Vite would make of a range.
    minAndMax(),
    wholeRatios,
  ],
};
