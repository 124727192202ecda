/** Points at things in the running game, with the real mouse. */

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

/** Right-clicks a point of the level that is in view. */
export async function pointAt(window, { x, y }) {
  const { camera } = await window.state();
  const box = await window.page.locator('iframe').boundingBox();
  const scale = box.width / VIEW_WIDTH;
  await window.page.mouse.click(box.x + (x - camera.x) * scale, box.y + (y - camera.y) * scale, { button: 'right' });
}
