const LONG_PRESS_MS = 550;
/** In CSS pixels. A finger that has gone further is steering. */
const WOBBLE = 10;

interface Pointing {
  x: number;
  y: number;
  byTouch: boolean;
}

/** Reports a right click or a long press, at its point of the game's view. */
export function hearPointing(canvas: HTMLCanvasElement, onPoint: (point: Pointing) => void): void {
  let press: { timer: number; from: PointerEvent } | undefined;

  function report({ clientX, clientY }: MouseEvent, byTouch: boolean): void {
    const box = canvas.getBoundingClientRect();
    const [x, y] = [(clientX - box.x) / box.width, (clientY - box.y) / box.height];
    if (x >= 0 && x <= 1 && y >= 0 && y <= 1) onPoint({ x: x * canvas.width, y: y * canvas.height, byTouch });
  }

  function giveUp(): void {
    clearTimeout(press?.timer);
    press = undefined;
  }

  const listen = <Type extends keyof WindowEventMap>(type: Type, hear: (event: WindowEventMap[Type]) => void): void =>
    addEventListener(type, hear, true);

  listen('contextmenu', (event) => {
    event.preventDefault();
    if ((event as PointerEvent).pointerType !== 'touch') report(event, false);
  });
  // On a Mac this is a right click, which must not also press the game's buttons.
  listen('mousedown', (event) => event.ctrlKey && event.stopPropagation());
  listen('pointerdown', (event) => {
    giveUp();
    // With a second finger down, someone is playing.
    if (event.pointerType === 'mouse' || !event.isPrimary) return;
    press = { from: event, timer: window.setTimeout(report, LONG_PRESS_MS, event, true) };
  });
  listen('pointermove', ({ clientX, clientY }) => {
    if (press && Math.hypot(clientX - press.from.clientX, clientY - press.from.clientY) > WOBBLE) giveUp();
  });
  listen('pointerup', giveUp);
  listen('pointercancel', giveUp);
}
