const TAB_STOPS = 'button:enabled, textarea, input:enabled:is(:not([type="radio"]), :checked), iframe';

/** The game's canvas swallows Tab, so the page moves the focus on for it. */
export function focusBeside(frame: HTMLIFrameElement, backwards: boolean): void {
  const stops = [...document.querySelectorAll<HTMLElement>(TAB_STOPS)].filter((stop) => stop.checkVisibility());
  stops[stops.indexOf(frame) + (backwards ? -1 : 1)]?.focus({ focusVisible: true });
}
