import { type ReactElement, useId } from 'react';
import { type Section, type Tint, useGalleryWords } from '../../text/gallery-words.ts';
import { Portrait } from '../picture.tsx';

/** The picture beside each group's name. */
const EMBLEMS: Record<Section, string> = {
  all: 'star',
  own: 'crayon',
  animals: 'fox',
  people: 'wizard',
  monsters: 'slime',
  machines: 'rocket',
  food: 'pizza',
  nature: 'sunflower',
  treasure: 'gem',
  toys: 'teddy-bear',
  home: 'sock',
  tools: 'hammer',
  buildings: 'castle',
};

export const SECTIONS = Object.keys(EMBLEMS) as Section[];

interface GroupsProps {
  chosen: Section;
  onChoose(section: Section): void;
}

export function Groups({ chosen, onChoose }: GroupsProps): ReactElement {
  const words = useGalleryWords();
  const name = useId();
  return (
    <fieldset className="gallery-groups" aria-label={words.groups}>
      {SECTIONS.map((section) => (
        <label key={section} className="choice">
          <input type="radio" name={name} checked={section === chosen} onChange={() => onChoose(section)} />
          <Portrait art={{ id: EMBLEMS[section] }} />
          {words.sections[section]}
        </label>
      ))}
    </fieldset>
  );
}

export function Tints({ chosen, onChoose }: { chosen?: Tint; onChoose(tint?: Tint): void }): ReactElement {
  const words = useGalleryWords();
  const name = useId();
  const nameOf = (tint?: Tint): string => (tint ? words.tints[tint] : words.untinted);
  return (
    <fieldset className="gallery-tints" aria-label={words.colour}>
      <b>{words.colour}</b>
      {[undefined, ...(Object.keys(words.tints) as Tint[])].map((tint) => (
        <label key={tint ?? 'none'} className="choice" data-tint={tint ?? 'none'} title={nameOf(tint)}>
          <input
            type="radio"
            name={name}
            aria-label={nameOf(tint)}
            checked={tint === chosen}
            onChange={() => onChoose(tint)}
          />
        </label>
      ))}
      <span>{nameOf(chosen)}</span>
    </fieldset>
  );
}
