/** The oldest browsers that the arcade works in, by MDN's names. `index.html` turns older ones away. */
export const FLOOR = { chrome: 105, safari: 16, safari_ios: 16, firefox: 121 } as const;

/** The same, for the bundler, which rewrites newer syntax. */
export const target: string[] = Object.entries(FLOOR).map(([name, version]) => name.replace('safari_', '') + version);

/** Newer features that are used all the same, because an older browser loses nothing that matters. */
const HARMLESS = [
  // Each means something only with a mouse, a touch screen, forced colours or a printer, and is there where it does.
  /^cursor\b|^the event touch|autocapitalize|tap-highlight-color|text-size-adjust|forced-color-adjust/,
  /^@page$|^break-after: avoid$/,
  // The build adds these with a prefix.
  /^print-color-adjust: |^(?:-webkit-)?mask-composite\b/,
  // Lines break less evenly, a scroll bar is wider, and rows are spread out where they would be centred.
  /^text-wrap$|^scrollbar-width$|^align-content: safe$/,
];

/** What a library can do without, or what only has the name of a newer feature. */
const OPTIONAL: Record<string, string[]> = {
  preact: ['.moveBefore'],
  '@preact/signals': ['Symbol.dispose'],
  '@preact/signals-core': ['Symbol.dispose'],
  '@exodus/bytes': ['.toBase64'],
  fflate: ['Error.captureStackTrace'],
  hucre: ['CompressionStream', 'DecompressionStream', '.build'],
};

export function isHarmless(file: string, feature: string): boolean {
  const library = file.replaceAll('\\', '/').match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? '';
  return HARMLESS.some((pattern) => pattern.test(feature)) || !!OPTIONAL[library]?.includes(feature);
}
