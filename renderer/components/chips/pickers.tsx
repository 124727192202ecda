import type { ReactElement, ReactNode } from 'react';
import { type Ability, type Goal, MAX_LIVES } from '../../../core/schema/vocabulary.ts';
import type { AddedRole } from '../../../core/suggest/choices.ts';
import { KIND_GUIDES } from '../../text/kinds.ts';
import { abilityLabels } from '../../text/role-words.ts';
import { useChipWords } from '../../text/step-words.ts';
import { useText } from '../../text/use-text.ts';
import { Stepper } from '../controls/stepper.tsx';
import { Portrait } from '../picture.tsx';
import type { PickerProps } from './chip.tsx';

const USUAL_LIVES = 3;
const COINS = { least: 50, most: 20_000, step: 100 };

/** The picture beside each choice. */
const EMBLEMS: Record<Goal | Ability | AddedRole, string> = {
  exit: 'door',
  collect: 'basket',
  defeat: 'boxing-glove',
  rescue: 'heart',
  survive: 'hourglass',
  score: 'trophy',
  earn: 'coin',
  defend: 'shield',
  clear: 'broom',
  'double-jump': 'kangaroo',
  'wall-jump': 'brick',
  dash: 'lightning',
  glide: 'umbrella',
  stomp: 'boot',
  sword: 'sword',
  shoot: 'comet',
  shield: 'shield',
  bomb: 'bomb',
  enemy: 'slime',
  boss: 'dragon',
  pickup: 'gem',
  hazard: 'cactus',
  friend: 'teddy-bear',
  crop: 'carrot',
  animal: 'cow',
  tower: 'castle',
};
const DIFFICULTY_EMBLEMS = ['chick', 'rabbit', 'fox', 'tiger', 'dragon'];

interface OptionProps {
  emblem: string;
  isOn?: boolean;
  onClick(): void;
  children: ReactNode;
}

function Option({ emblem, isOn, onClick, children }: OptionProps): ReactElement {
  return (
    <button type="button" className="picker-option" aria-pressed={isOn} onClick={onClick}>
      <Portrait art={{ id: emblem }} />
      {children}
    </button>
  );
}

export function PlacePicker({ game, choices, edit }: PickerProps): ReactElement {
  const { places } = useText();
  return (
    <div className="picker-options" data-shape="tiles">
      {choices.places.map(({ place, emblem }) => (
        <Option
          key={place}
          emblem={emblem}
          isOn={place === game.summary.place}
          onClick={() => edit({ op: 'set', field: 'place', value: place })}
        >
          {places[place]}
        </Option>
      ))}
    </div>
  );
}

export function GoalPicker({ game, choices: { goals, ledger }, edit }: PickerProps): ReactElement {
  const [text, words] = [useText(), useChipWords()];
  if (ledger) {
    const coins = { cast: ledger.cast, component: 'ledger', parameter: 'goalCoins' } as const;
    return (
      <>
        <p>{words.onlyCoins}</p>
        <div className="picker-row">
          {words.coins}
          <Stepper
            {...COINS}
            label={words.coins}
            value={ledger.goalCoins}
            onChange={(value) => edit({ op: 'assign', ...coins, value })}
          />
        </div>
      </>
    );
  }
  return (
    <div className="picker-options">
      {goals.map((goal) => (
        <Option
          key={goal}
          emblem={EMBLEMS[goal]}
          isOn={goal === game.summary.goal}
          onClick={() => edit({ op: 'set', field: 'goal', value: goal })}
        >
          {text.goals[goal]}
        </Option>
      ))}
    </div>
  );
}

export function ChallengePicker({ game: { summary }, choices, edit }: PickerProps): ReactElement {
  const [{ code, understood, change }, words] = [useText(), useChipWords()];
  const guide = KIND_GUIDES[summary.kind];
  const levels = guide[code].fields?.levels ?? change.fields.levels;
  const setLives = (value: number | null): Promise<unknown> => edit({ op: 'set', field: 'lives', value });
  return (
    <>
      <div className="picker-options" data-shape="scale">
        {DIFFICULTY_EMBLEMS.map((emblem, index) => (
          <Option
            key={emblem}
            emblem={emblem}
            isOn={index + 1 === summary.difficulty}
            onClick={() => edit({ op: 'set', field: 'difficulty', value: index + 1 })}
          >
            {understood.difficulties[index]}
          </Option>
        ))}
      </div>
      <div className="picker-row">
        {levels}
        <Stepper
          label={levels}
          value={summary.levels}
          least={1}
          most={choices.mostLevels}
          onChange={(value) => edit({ op: 'set', field: 'levels', value })}
        />
      </div>
      {guide.hasLives && (
        <>
          <div className="picker-row">
            {change.fields.lives}
            <Stepper
              label={change.fields.lives}
              value={summary.lives ?? MAX_LIVES + 1}
              least={1}
              most={summary.lives === null ? MAX_LIVES + 1 : MAX_LIVES}
              say={(lives) => (lives > MAX_LIVES ? '∞' : String(lives))}
              onChange={(lives) => setLives(summary.lives === null ? USUAL_LIVES : lives)}
            />
          </div>
          <div className="picker-options">
            <Option
              emblem="heart"
              isOn={summary.lives === null}
              onClick={() => setLives(summary.lives === null ? USUAL_LIVES : null)}
            >
              {words.endless}
            </Option>
            <Option
              emblem="angel"
              isOn={summary.assist}
              onClick={() => edit({ op: 'set', field: 'assist', value: !summary.assist })}
            >
              {understood.assist}
            </Option>
          </div>
        </>
      )}
    </>
  );
}

export function MovesPicker({ game, choices, edit }: PickerProps): ReactElement {
  const abilities = abilityLabels(game.summary.kind, useText());
  return (
    <div className="picker-options">
      {choices.abilities.map((ability) => {
        const has = game.summary.abilities.includes(ability);
        return (
          <Option
            key={ability}
            emblem={EMBLEMS[ability]}
            isOn={has}
            onClick={() => edit({ op: 'ability', ability, has: !has })}
          >
            {abilities[ability]}
          </Option>
        );
      })}
    </div>
  );
}

export function RolePicker({ choices, close, onPick }: PickerProps & { onPick(role: AddedRole): void }): ReactElement {
  const { newcomers } = useChipWords();
  return (
    <div className="picker-options" data-shape="list">
      {choices.vacant.map((role) => (
        <Option
          key={role}
          emblem={EMBLEMS[role]}
          onClick={() => {
            close();
            onPick(role);
          }}
        >
          {newcomers[role]}
        </Option>
      ))}
    </div>
  );
}
