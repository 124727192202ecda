import type { Session, WebContents } from 'electron';
import { originOf, PREVIEW_ORIGIN, STUDIO_ORIGIN } from './origins.ts';

const PERMISSIONS = ['fullscreen', 'clipboard-sanitized-write'];

/** Electron grants every permission, and downloads spelling dictionaries, unless told otherwise. */
export function guardSession(session: Session): void {
  session.setPermissionRequestHandler((_contents, permission, answer) => answer(PERMISSIONS.includes(permission)));
  session.setPermissionCheckHandler((_contents, permission) => PERMISSIONS.includes(permission));
  session.setSpellCheckerEnabled(false);
}

/** The window shows the studio and its frame shows the preview, whatever is clicked or dropped on them. */
export function guardContents(contents: WebContents): void {
  contents.on('will-frame-navigate', (event) => {
    if (originOf(event.url) !== (event.isMainFrame ? STUDIO_ORIGIN : PREVIEW_ORIGIN)) event.preventDefault();
  });
  contents.on('will-attach-webview', (event) => event.preventDefault());
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
}
