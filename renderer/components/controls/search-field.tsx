import type { ComponentProps, ReactElement } from 'react';
import { Icon } from '../../art/icon.tsx';

/** For the top of a sheet, which opens with the focus in it. */
export function SearchField(input: ComponentProps<'input'>): ReactElement {
  return (
    <label className="search-field">
      <Icon name="search" />
      <input autoComplete="off" spellCheck={false} data-autofocus {...input} />
    </label>
  );
}
