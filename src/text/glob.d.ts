// Vite's own types would bring the DOM's into the pure layers.
interface ImportMeta {
  /** The bundler puts here one export of each file that fits the pattern, under the file's path. */
  glob(pattern: string, options: { eager: true; import: string }): Record<string, unknown>;
}
