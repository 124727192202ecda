import type { Image } from '../../../assets-gen/image.ts';
import { encodePng } from '../../../assets-gen/png.ts';
import type { Store } from '../../pack/blobs.ts';
import type { PackedSprite } from '../../pack/bundle.ts';

export function artPath(name: string): string {
  return `art/${name}.png`;
}

/** The file that an ArtFolder gave a sprite. */
export function pathOf({ picture }: PackedSprite): string {
  return String(picture[0]).replace('res://', '');
}

/** Keeps a Bundle's pictures as PNG files. `editable/scene_bundle.gd` loads them by their paths. */
export class ArtFolder implements Store {
  readonly files: Record<string, Uint8Array> = {};

  picture(image: Image, name: string): readonly unknown[] {
    this.files[artPath(name)] = encodePng(image);
    return [`res://${artPath(name)}`, image.width, image.height];
  }

  integers(values: ArrayLike<number>): readonly number[] {
    return Array.from(values);
  }
}
