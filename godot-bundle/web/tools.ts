const RESTING_MS = 2500;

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
