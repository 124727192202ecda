import { type ReactElement, useId, useState } from 'react';
import type { Wish } from '../../../core/schema/brief-base.ts';
import type { Edit } from '../../../core/schema/edit.ts';
import type { Role } from '../../../core/schema/vocabulary.ts';
import type { Playable } from '../../../core/studio/playable.ts';
import type { Group } from '../../../core/suggest/gallery.ts';
import { Icon } from '../../art/icon.tsx';
import { drawFor } from '../../state/drawing.ts';
import { useChoices } from '../../state/steps.ts';
import { roleQuestion } from '../../text/role-words.ts';
import { useChipWords } from '../../text/step-words.ts';
import { useText } from '../../text/use-text.ts';
import { Gallery } from '../gallery.tsx';
import { Portrait } from '../picture.tsx';

/** Where to start looking for a newcomer. */
const LIKELY: Partial<Record<Role, Group>> = {
  enemy: 'monsters',
  boss: 'monsters',
  pickup: 'treasure',
  hazard: 'nature',
  friend: 'people',
  crop: 'food',
  animal: 'animals',
  tower: 'people',
};

export interface Casting {
  role: Role;
  /** Who is being replaced. Without one, the pick is added. */
  member?: string;
}

interface CastGalleryProps extends Casting {
  game: Playable;
  onEdit(edit: Edit): void;
  onClose(): void;
}

/** The gallery for one role, under a row of those who have it. */
export function CastGallery({ game, role, member, onEdit, onClose }: CastGalleryProps): ReactElement {
  const [text, words] = [useText(), useChipWords()];
  const name = useId();
  const [chosen, choose] = useState(member);
  const choices = useChoices(game).value;
  const members = game.portraits.filter((each) => each.role === role);
  const current = members.find(({ id }) => id === chosen);

  function pick({ art, name }: Wish): void {
    if (current) onEdit({ op: 'swap', cast: current.id, to: { art, name } });
    else if (role !== 'hero' && role !== 'fixture') onEdit({ op: 'add', role, wish: { art, name } });
  }

  return (
    <Gallery
      title={roleQuestion(role, game.summary.kind, text) ?? words.questions[role]}
      language={game.summary.language}
      current={current}
      leading={current ? undefined : LIKELY[role]}
      onPick={pick}
      onClose={onClose}
    >
      {members.length > 0 && (
        <div className="cast-row">
          <fieldset aria-label={words.replace}>
            <b>{words.replace}</b>
            {members.map(({ id, art, name: called }) => (
              <label key={id} className="choice cast-row-choice">
                <input type="radio" name={name} checked={id === current?.id} onChange={() => choose(id)} />
                <Portrait art={art} />
                {called}
              </label>
            ))}
            {choices?.vacant.some((vacant) => vacant === role) && (
              <label className="choice cast-row-choice" data-adds>
                <input type="radio" name={name} checked={!current} onChange={() => choose(undefined)} />
                <Icon name="plus" />
                {words.addAnother}
              </label>
            )}
          </fieldset>
          {current && (
            <button
              type="button"
              className="button small"
              onClick={() => {
                onClose();
                drawFor(current.id);
              }}
            >
              <Icon name="image" />
              {words.drawOwn}
            </button>
          )}
          {current && choices?.spare.includes(current.id) && (
            <button type="button" className="button small" onClick={() => onEdit({ op: 'remove', cast: current.id })}>
              <Icon name="bin" />
              <span>{words.remove(current.name)}</span>
            </button>
          )}
        </div>
      )}
    </Gallery>
  );
}
