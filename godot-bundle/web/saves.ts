/** Storage can be blocked or full. The game then plays on, and forgets. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | null {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

export function readSave(key: string): string | null {
  return withStorage((storage) => storage.getItem(`playseed:${key}`));
}

export function keepSave(key: string, save: string): void {
  withStorage((storage) => storage.setItem(`playseed:${key}`, save));
}
