/** Points at things in the running game, with a real mouse or finger. */

const VIEW_WIDTH = 480;

/** Asks the running game, as the studio's page would. The page's own ids are positive. */
export function askEngine({ page }, call, request = {}) {
  return page.evaluate(
    (message) =>
      new Promise((resolve, reject) => {
        const frame = document.querySelector('iframe');
        const id = -1 - Math.floor(Math.random() * 1e9);
        addEventListener('message', function hear({ data }) {
          if (data.id !== id) return;
          removeEventListener('message', hear);
          if (data.type === 'answer') resolve(data.result);
          else reject(new Error(data.message));
        });
        frame.contentWindow.postMessage({ id, ...message }, new URL(frame.src).origin);
      }),
    { call, ...request },
  );
}

/** Where in the window a point of the level is. It must be in view. */
async function inWindow(window, { x, y }) {
  const frame = await window.page.locator('iframe').elementHandle();
  // A drawer that opens or closes moves the game.
  await frame.waitForElementState('stable');
  const { camera } = await window.state();
  const box = await frame.boundingBox();
  const scale = box.width / VIEW_WIDTH;
  return { x: box.x + (x - camera.x) * scale, y: box.y + (y - camera.y) * scale };
}

/** With a right click. */
export async function pointAt(window, point) {
  const { x, y } = await inWindow(window, point);
  await window.page.mouse.click(x, y, { button: 'right' });
}

/** Keeps a finger on a point of the level until a locator is visible. */
export async function pressUntil(window, point, locator) {
  const touch = await window.page.context().newCDPSession(window.page);
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [await inWindow(window, point)] });
  await locator.waitFor();
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}
