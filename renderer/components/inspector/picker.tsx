import { type ReactElement, useEffect, useRef } from 'react';
import type { Offered } from '../../../core/inspect/inspect.ts';
import { Icon } from '../../art/icon.tsx';
import { useInspectorWords } from '../../text/inspector-words.ts';
import { Portrait } from '../picture.tsx';

interface PickerProps {
  cast?: Offered[];
  /** What was being tinkered with, which gets the focus back. */
  current?: string;
  /** With nobody, the level itself. */
  onPick(picked?: Offered): void;
}

export function Picker({ cast, current, onPick }: PickerProps): ReactElement {
  const words = useInspectorWords();
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (current)
      (
        list.current?.querySelector<HTMLElement>('[aria-current="true"]') ?? list.current?.querySelector('button')
      )?.focus();
  }, [current]);
  const tiles = (isPart: boolean): ReactElement[] | undefined =>
    cast
      ?.filter(({ role }) => (role === 'fixture') === isPart)
      .map((each) => (
        <li key={each.id}>
          <button type="button" aria-current={each.id === current} onClick={() => onPick(each)}>
            <span className="tinker-tile" data-role={each.role}>
              <Portrait art={each.art} />
            </span>
            {each.name}
          </button>
        </li>
      ));

  return (
    <div ref={list} className="tinker" aria-busy={!cast}>
      <p className="tinker-invitation">
        <Icon name="wand" />
        {words.invitation}
      </p>
      <ul className="tinker-cast" aria-label={words.cast}>
        {tiles(false)}
      </ul>
      {cast && <h3 className="tinker-group">{words.parts}</h3>}
      {cast && (
        <ul className="tinker-cast" aria-label={words.parts}>
          <li>
            <button type="button" aria-current={current === 'level'} onClick={() => onPick()}>
              <span className="tinker-tile" data-role="level">
                <Icon name="place" />
              </span>
              {words.level}
            </button>
          </li>
          {tiles(true)}
        </ul>
      )}
    </div>
  );
}
