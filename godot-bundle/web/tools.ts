import type { Player } from './player.ts';

const RESTING_MS = 2500;
const DAY_MS = 86_400_000;

/** The buttons round the game: full screen where the browser allows it, and out of sight while the mouse rests. */
export function offerTools(): void {
  const button = document.querySelector('#full-screen') as HTMLButtonElement;
  button.hidden = !document.fullscreenEnabled;
  button.addEventListener('click', () => {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen({ navigationUI: 'hide' });
    // A refusal leaves the game as it was.
    change.catch(() => {});
  });
  let resting = 0;
  addEventListener('pointermove', ({ pointerType }) => {
    if (pointerType === 'mouse') wake();
  });
  function wake(): void {
    document.body.classList.remove('resting');
    clearTimeout(resting);
    resting = window.setTimeout(() => document.body.classList.add('resting'), RESTING_MS);
  }
}

/** The licences cover the game, which waits for them to be closed. */
export function holdUnderLicences(player: Player): void {
  const hold = (): void =>
    void player.ask({ call: 'hold', milliseconds: document.querySelector('details[open]') ? DAY_MS : 0 });
  addEventListener('toggle', hold, true);
}
