import type { Player, ThumbButtons } from './player.ts';

/** As a share of the cross's radius. */
const DEAD_ZONE = 0.2;
/** A thumb must lean this far from one axis to press the other too, so that straight is easier than diagonal. */
const DIAGONAL = 0.55;
/** A thumb counts for the nearest button within this many of its widths, since it cannot see what it covers. */
const REACH = 0.9;

function offsetFromMiddle(element: Element, { clientX, clientY }: Touch): [x: number, y: number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [(clientX - x - width / 2) / width, (clientY - y - height / 2) / width];
}

/** Controls under the game on an upright phone, where those inside it would be too small for thumbs. */
export class ThumbPad {
  private readonly pad = document.querySelector('#pad') as HTMLElement;
  private readonly cross = document.querySelector('#cross') as HTMLElement;
  private readonly player: Player;
  private held = '';
  private mainAction = '';

  constructor(player: Player) {
    this.player = player;
    for (const type of ['touchstart', 'touchmove', 'touchend', 'touchcancel'] as const) {
      this.pad.addEventListener(type, (event) => this.feel(event), { passive: false });
    }
    // The style sheet decides when there is room for it.
    new ResizeObserver(() => {
      this.hold([]);
      void player.ask({ call: 'pad', shown: this.pad.offsetHeight > 0 });
    }).observe(this.pad);
    this.showButtons({ jump: '●' });
    player.onButtons = (buttons) => this.showButtons(buttons);
  }

  private showButtons(buttons: ThumbButtons): void {
    this.mainAction = Object.keys(buttons)[0] ?? '';
    this.pad.querySelector('#buttons')?.replaceChildren(
      ...Object.entries(buttons).map(([action, sign]) => {
        const button = Object.assign(document.createElement('div'), { textContent: sign });
        button.dataset.action = action;
        return button;
      }),
    );
  }

  private feel(event: TouchEvent): void {
    if (event.cancelable) event.preventDefault();
    const thumbs = [...event.touches].filter(({ target }) => this.pad.contains(target as Node));
    this.hold(thumbs.flatMap((thumb) => (thumb.target === this.cross ? this.waysOf(thumb) : this.buttonNear(thumb))));
  }

  private waysOf(thumb: Touch): string[] {
    const [x, y] = offsetFromMiddle(this.cross, thumb);
    const least = Math.max(DEAD_ZONE / 2, Math.max(Math.abs(x), Math.abs(y)) * DIAGONAL);
    const leans = { left: -x, right: x, up: -y, down: y };
    return Object.entries(leans).flatMap(([way, lean]) => (lean >= least ? way : []));
  }

  private buttonNear(thumb: Touch): string[] {
    const [nearest] = [...this.pad.querySelectorAll<HTMLElement>('[data-action]')]
      .map((button) => ({ action: button.dataset.action, away: Math.hypot(...offsetFromMiddle(button, thumb)) }))
      .sort((one, other) => one.away - other.away);
    return nearest?.action && nearest.away < REACH ? [nearest.action] : [];
  }

  private hold(actions: string[]): void {
    if (actions.join(' ') === this.held) return;
    this.held = actions.join(' ');
    this.pad.dataset.held = this.held;
    for (const button of this.pad.querySelectorAll<HTMLElement>('[data-action]')) {
      button.classList.toggle('down', actions.includes(button.dataset.action ?? ''));
    }
    // Like Space, the main button also chooses in menus.
    const confirms = actions.includes(this.mainAction);
    void this.player.ask({ call: 'press', actions: confirms ? [...actions, 'confirm'] : actions });
  }
}
