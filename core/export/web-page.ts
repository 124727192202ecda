import { html, raw } from 'hono/html';
import { channels } from '../../assets-gen/image.ts';
import { themeFor } from '../../assets-gen/palette/theme.ts';
import { paintPortrait, paintPoster } from '../pack/poster.ts';
import { gamePage, type Markup, readPageScript } from '../preview/page.ts';
import type { Game } from '../schema/game.ts';
import type { WebPart } from '../schema/web-export.ts';
import { licenceNotices } from './notices.ts';

const WORDS = {
  en: {
    noScripts: 'To play, open this in an up-to-date web browser with JavaScript on. A file preview cannot run it.',
    loading: 'Loading',
    fullScreen: 'Full screen',
    licences: 'Made with Playseed. Licences',
    pause: 'Pause',
  },
  vi: {
    noScripts:
      'Để chơi, hãy mở bằng trình duyệt web bản mới có bật JavaScript. Bản xem trước không chạy được trò chơi.',
    loading: 'Đang tải',
    fullScreen: 'Toàn màn hình',
    licences: 'Làm bằng Playseed. Giấy phép',
    pause: 'Tạm dừng',
  },
};

/** No source names a host, so the page can reach nothing but, where it is hosted, its own files. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; style-src 'unsafe-inline'; img-src data: blob:";

function pngUrl(png: Uint8Array): string {
  return `data:image/png;base64,${Buffer.from(png).toString('base64')}`;
}

function themeColours({ look }: Game): Record<string, string> {
  return Object.fromEntries(
    Object.entries(themeFor(look)).map(([name, colour]) => [name, `rgb(${channels(colour).slice(0, 3).join()})`]),
  );
}

function icon(path: string): Markup {
  return html`<svg viewBox="0 0 12 12" aria-hidden="true"><path d="${path}"/></svg>`;
}

/**
 * The page of an export. What is seen first comes first, so that it shows while the rest is still arriving.
 * The maker's words reach it only escaped, or inside the packed Bundle.
 */
export async function exportPage(game: Game, parts: WebPart[], embedded: Markup[] = []): Promise<Uint8Array> {
  const words = WORDS[game.language];
  const colours = themeColours(game);
  const portrait = pngUrl(paintPortrait(game.cast.find(({ role }) => role === 'hero')?.art ?? { id: 'star-full' }));
  const variables = Object.entries(colours).map(([name, colour]) => `--${name}:${colour};`);
  const notices = await licenceNotices();
  const page = await gamePage({
    title: game.title,
    language: game.language,
    head: html`<meta http-equiv="Content-Security-Policy" content="${POLICY}${parts.some(({ path }) => path) ? raw("; connect-src 'self'") : ''}">
<meta name="theme-color" content="${colours.ink}">
<link rel="icon" href="${portrait}">
<style>${raw(await readPageScript('exported.css'))}:root{${variables}}</style>`,
    waiting: html`<h1>${game.title}</h1>
<div id="progress" role="progressbar" aria-label="${words.loading}" aria-valuenow="0"><img src="${portrait}" alt=""></div>
<div id="message"><p>${words.noScripts}</p></div>`,
    tail: html`<div id="pad" aria-hidden="true"><div id="cross">${icon('M6 .8l1 1.4H5zM6 11.2l1-1.4H5zM.8 6l1.4 1V5zM11.2 6L9.8 7V5z')}</div><div id="buttons"></div><div data-action="pause">${words.pause}</div></div>
<button id="full-screen" class="tool" type="button" title="${words.fullScreen}" hidden>${icon('M1 1h4v1H2v3H1zM7 1h4v4h-1V2H7zM1 7h1v3h3v1H1zM10 7h1v4H7v-1h3z')}</button>
<script data-parts="${JSON.stringify(parts)}">${raw(await readPageScript('exported.js'))}</script>
<style>:root{--poster:url(${pngUrl(paintPoster(game))})}</style>
${embedded}
<details><summary class="tool" title="${words.licences}">${icon('M5 1h2v2H5zM4 4h3v6h1v1H4v-1h1V5H4z')}<span>${words.licences}</span></summary><div tabindex="0">${notices.map(({ name, text }) => html`<h2>${name}</h2><pre>${text}</pre>`)}</div></details>`,
  });
  return new TextEncoder().encode(page);
}
