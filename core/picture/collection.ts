import type { Motion } from '../../assets-gen/sprites/types.ts';
import type { Store } from '../library/store.ts';
import { readStored } from '../read-stored.ts';
import { OwnPicture } from '../schema/own-picture.ts';
import type { Art } from '../schema/vocabulary.ts';
import { pictureHash } from './hash.ts';

/** Whose ways a picture takes when it joins a game as someone new. */
const PLAYS_LIKE: Record<Motion, string> = {
  walk: 'goblin',
  trot: 'boar',
  scuttle: 'beetle',
  hop: 'frog',
  flap: 'bat',
  swim: 'fish',
  slither: 'snail',
  roll: 'car',
  float: 'ghost',
  rooted: 'cactus',
  still: 'teddy-bear',
};

/** With its `name`, the `art` is a Wish, fit for any `swap` or `add`. */
export interface KeptPicture {
  hash: string;
  name: string;
  art: Art & { own: OwnPicture };
}

function kept(hash: string, name: string, own: OwnPicture): KeptPicture {
  return { hash, name, art: { id: PLAYS_LIKE[own.motion], own } };
}

/** The latest first. A damaged row is left out, and does not hide the others. */
export function keptPictures(store: Store): KeptPicture[] {
  const sql = 'SELECT hash, name, picture FROM pictures ORDER BY created_at DESC, rowid DESC';
  return store.all<{ hash: string; name: string; picture: string }>(sql).flatMap(({ hash, name, picture }) => {
    const own = readStored(OwnPicture, () => picture);
    return own ? [kept(hash, name, own)] : [];
  });
}

export function keepPicture(store: Store, name: string, picture: OwnPicture): KeptPicture {
  const hash = pictureHash(picture);
  const sql = 'INSERT OR REPLACE INTO pictures (hash, name, created_at, picture) VALUES (?, ?, ?, ?)';
  store.run(sql, hash, name, Date.now(), JSON.stringify(picture));
  return kept(hash, name, picture);
}

/** Games that show it have their own copy, and keep that. */
export function forgetPicture(store: Store, hash: string): void {
  store.erase('DELETE FROM pictures WHERE hash = ?', hash);
}
