// The published types bring in all of Node's, which would hide a Node API used by mistake in the pure layers.
declare module 'papaparse' {
  const Papa: {
    parse(text: string, config: { delimiter: string; newline: string }): { data: string[][]; errors: unknown[] };
  };
  export default Papa;
}
