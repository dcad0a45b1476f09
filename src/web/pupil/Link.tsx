// Not written yet.
export function Link(): null {
  return null;
}
