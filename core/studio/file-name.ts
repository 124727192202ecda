import filenamify from 'filenamify';

/** At three bytes each, and with the extension, within the 255 bytes that file systems allow. */
const MAX_CHARACTERS = 60;

/** A name for a game's file that is safe on every system, whatever the title. */
export function fileNameFor(title: string, extension: string): string {
  const words = filenamify(title, { replacement: ' ' }).replace(/\s+/g, ' ');
  // A leading dot hides a file, a leading dash reads as an option, and a lone "!" is what is left of nothing.
  const stem = words.replace(/^[ .!-]+/, '').trimEnd() || 'game';
  return filenamify(`${stem}.${extension}`, { replacement: '_', maxLength: MAX_CHARACTERS + extension.length + 1 });
}
