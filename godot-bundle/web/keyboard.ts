const SCROLLING_KEYS = /^(Arrow|Page|Home$|End$|Space$)/;
const BROWSER_KEYS = /^(Tab|F\d+)$/;

/** Keeps the keys with the game, in a page of its own or framed in another, and leaves the browser its own. */
export function routeKeys(canvas: HTMLCanvasElement): void {
  const focus = (): void => {
    if (!document.querySelector('details[open]')) canvas.focus({ preventScroll: true });
  };
  // After a frame, so that a control which was reached with Tab has had its turn to take the focus.
  addEventListener('focus', () => requestAnimationFrame(() => document.activeElement === document.body && focus()));
  addEventListener('click', focus);
  addEventListener('toggle', focus, true);
  addEventListener(
    'keydown',
    (event) => {
      // The engine cancels every key that reaches it.
      if (BROWSER_KEYS.test(event.code) || event.ctrlKey || event.metaKey) return event.stopPropagation();
      // Left alone, these would scroll the page round the frame, even while the game is loading.
      if (SCROLLING_KEYS.test(event.code) && !document.activeElement?.closest('button, details')) {
        event.preventDefault();
      }
      if (event.code === 'Escape') document.querySelector('details')?.removeAttribute('open');
      // A key that comes before the canvas has the focus again would be lost for as long as it is held.
      if (event.target !== document.body) return;
      focus();
      if (document.activeElement === canvas) canvas.dispatchEvent(new KeyboardEvent('keydown', event));
    },
    true,
  );
  focus();
}
