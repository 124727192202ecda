import { type ReactElement, useId, useState } from 'react';
import type { Control } from '../../../core/inspect/controls.ts';
import type { Turn } from '../../../core/inspect/turn.ts';
import type { KindName } from '../../../core/schema/brief.ts';
import { choiceLabel } from '../../../core/schema/catalogue/labels/choices.ts';
import { labelOf } from '../../../core/schema/catalogue/labels/parameters.ts';
import type { Ability, Language } from '../../../core/schema/vocabulary.ts';
import { Icon } from '../../art/icon.tsx';
import { useInspectorWords } from '../../text/inspector-words.ts';
import { abilityLabels } from '../../text/role-words.ts';
import { useText } from '../../text/use-text.ts';
import { Switch } from '../controls/switch.tsx';
import { Gallery } from '../gallery.tsx';
import { Portrait } from '../picture.tsx';
import { Slider } from './slider.tsx';
import { useDraft } from './use-draft.ts';

/** Whose controls they are. */
interface Owner {
  name: string;
  /** The game's. */
  language: Language;
  kind: KindName;
  isCurrent: boolean;
  onTurn(turn: Turn): Promise<unknown>;
}

export interface ControlProps<Own extends Control> {
  control: Own;
  label: string;
  owner: Owner;
}

export function Controls({ controls, owner }: { controls: Control[]; owner: Owner }): ReactElement {
  const [text, words] = [useText(), useInspectorWords()];
  const folded = controls.filter(({ foremost }) => !foremost);

  function row(control: Control): ReactElement {
    const { key } = control;
    const [component = '', parameter = ''] = key.split('.');
    const own = component === 'ability' ? abilityLabels(owner.kind, text)[parameter as Ability] : words.keys[key];
    const shared = { label: own ?? labelOf({ component, parameter })?.[text.code] ?? '', owner };
    switch (control.sort) {
      case 'slider':
        return <Slider key={key} control={control} {...shared} />;
      case 'switch':
        return <OnOff key={key} control={control} {...shared} />;
      case 'choice':
        return <Choices key={key} control={control} {...shared} />;
      case 'picture':
        return <Shots key={key} control={control} {...shared} />;
    }
  }

  return (
    <>
      {controls.length > folded.length && (
        <div className="tinker-controls">{controls.filter(({ foremost }) => foremost).map(row)}</div>
      )}
      {folded.length > 0 && (
        <details className="tinker-more">
          <summary>
            {words.more}
            <Icon name="down" />
          </summary>
          <div className="tinker-controls">{folded.map(row)}</div>
        </details>
      )}
    </>
  );
}

function OnOff({ control, label, owner }: ControlProps<Extract<Control, { sort: 'switch' }>>): ReactElement {
  const draft = useDraft(control.value, owner.isCurrent, (value) => owner.onTurn({ key: control.key, value }));
  const flip = (isOn: boolean): void => {
    draft.show(isOn);
    draft.send();
  };
  return <Switch label={label} isOn={draft.value} onFlip={flip} />;
}

function Choices({ control, label, owner }: ControlProps<Extract<Control, { sort: 'choice' }>>): ReactElement {
  const { code } = useText();
  const name = useId();
  const draft = useDraft(control.value, owner.isCurrent, (value) => owner.onTurn({ key: control.key, value }));
  return (
    <fieldset className="tinker-choices">
      <legend>{label}</legend>
      {control.choices.map((choice) => (
        <label key={choice} className="choice">
          <input
            type="radio"
            name={name}
            checked={choice === draft.value}
            onChange={({ nativeEvent }) => {
              draft.show(choice);
              // An arrow key makes a click that counts none, and may only be passing through.
              if ((nativeEvent as UIEvent).detail > 0) draft.send();
              else draft.sendSoon();
            }}
          />
          {choiceLabel(choice)?.[code]}
        </label>
      ))}
    </fieldset>
  );
}

function Shots({
  control: { key, value, art },
  label,
  owner,
}: ControlProps<Extract<Control, { sort: 'picture' }>>): ReactElement {
  const words = useInspectorWords();
  const [isPicking, setPicking] = useState(false);
  const name = value?.name ?? words.usualShot;
  return (
    <>
      <button
        type="button"
        className="tinker-shot"
        aria-label={`${label}: ${name}`}
        aria-haspopup="dialog"
        onClick={() => setPicking(true)}
      >
        <Portrait art={art} />
        <span>{name}</span>
        <Icon name="down" />
      </button>
      {isPicking && (
        <Gallery
          title={words.shotsOf(owner.name)}
          language={owner.language}
          current={value ?? undefined}
          onClose={() => setPicking(false)}
          onPick={(wish) => {
            setPicking(false);
            void owner.onTurn({ key, value: { art: wish.art, name: wish.name } });
          }}
        />
      )}
    </>
  );
}
