// Not written yet.
export function Page(): null {
  return null;
}
