// Not drawn yet. The game's picture on the home page: fills a box of about 4:3.
export function Poster(): null {
  return null;
}
