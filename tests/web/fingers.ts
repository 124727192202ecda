/** Options for `openPreview`. The screen is wider than the view, so the canvas does not fill it. */
export const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 844, height: 390 } };

/** Turns a point of the game's view into one of the page. `id` says which finger is there. */
export async function pointsOn({ page }) {
  const box = await page.locator('canvas').boundingBox();
  return (x, y, id = 0) => ({ id, x: box.x + (x * box.width) / 480, y: box.y + (y * box.height) / 270 });
}

/** Real touches. `send` returns at once, while `touch` and `tap` let the game see each event. */
export async function fingersOn(preview) {
  const at = await pointsOn(preview);
  const screen = await preview.page.context().newCDPSession(preview.page);
  const send = (type, touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  const touch = async (type, touchPoints) => {
    await send(type, touchPoints);
    await preview.frames(3);
  };
  const tap = async (x, y) => {
    await touch('touchStart', [at(x, y)]);
    await touch('touchEnd', []);
  };
  return { at, send, touch, tap };
}
