export const EXPORT_FORMATS = ['html', 'zip', 'godot', 'gif', 'cartridge'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** Real ones are under 0.3 MB. */
export const MAX_CARTRIDGE_BYTES = 8_000_000;
export const MAX_CLIP_BYTES = 30_000_000;

/** Holds a cartridge's game. By PNG's rules for the case of each letter: optional, private, and safe for an editor to copy. */
export const GAME_CHUNK = 'plAy';
export const CARTRIDGE_PICTURE = { width: 320, height: 332 };
