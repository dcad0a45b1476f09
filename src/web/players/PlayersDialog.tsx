// Not written yet.
export function PlayersDialog(_props: { words: object; onClose(): void }): null {
  return null;
}
