import type { MouseEvent, ReactElement, ReactNode } from 'react';
import type { Palette, Season } from '../../core/schema/vocabulary.ts';
import { SeasonPicture } from '../art/season-picture.tsx';
import { Swatch } from '../art/swatch.tsx';
import { focusGame } from '../preview/screen.ts';
import { type Toggle, toggle, useGame } from '../state/game.ts';
import { useText } from '../text/use-text.ts';

/** What was last pressed, even before the game has caught up. */
function useChosen(field: Toggle['field']): string | undefined {
  return useGame(
    ({ game, pressed }) => pressed.find((wanted) => wanted.field === field)?.value ?? game?.summary[field],
  );
}

function Choice({ choice, name, children }: { choice: Toggle; name: string; children: ReactNode }): ReactElement {
  const chosen = useChosen(choice.field) === choice.value;
  // A mouse never takes the keyboard from the game. Arrow keys, which also click, must stay among the toggles.
  const backToGame = (event: MouseEvent): void => {
    if (event.detail > 0) focusGame();
  };
  return (
    <label className={`choice toggle ${choice.field}`} data-value={choice.value} title={name}>
      <input
        type="radio"
        name={choice.field}
        aria-label={name}
        checked={chosen}
        onChange={(event) => toggle(choice, event.timeStamp)}
        onMouseDown={(event) => event.preventDefault()}
        onClick={backToGame}
      />
      <span className="toggle-cap">{children}</span>
    </label>
  );
}

interface PadProps {
  field: Toggle['field'];
  names: Record<string, string>;
  children: ReactNode;
}

function Pad({ field, names, children }: PadProps): ReactElement {
  const text = useText();
  const chosen = useChosen(field);
  return (
    <fieldset className="pad" disabled={!chosen}>
      <legend>{text.console[field]}</legend>
      <div className={`pad-${field}`}>{children}</div>
      <p className="pad-readout" aria-hidden="true">
        {chosen ? names[chosen] : '· · ·'}
      </p>
    </fieldset>
  );
}

export function SeasonToggles(): ReactElement {
  const { seasons } = useText();
  return (
    <Pad field="season" names={seasons}>
      {(Object.keys(seasons) as Season[]).map((value) => (
        <Choice key={value} choice={{ field: 'season', value }} name={seasons[value]}>
          <SeasonPicture season={value} />
        </Choice>
      ))}
    </Pad>
  );
}

export function PaletteToggles(): ReactElement {
  const { palettes } = useText();
  return (
    <Pad field="palette" names={palettes}>
      {(Object.keys(palettes) as Palette[]).map((value) => (
        <Choice key={value} choice={{ field: 'palette', value }} name={palettes[value]}>
          <Swatch palette={value} />
        </Choice>
      ))}
    </Pad>
  );
}
