import { type ComponentProps, type ReactElement, type ReactNode, useId } from 'react';
import type { Playable } from '../../../core/studio/playable.ts';
import type { Choices } from '../../../core/suggest/choices.ts';
import { Icon, type IconName } from '../../art/icon.tsx';
import { type Editing, useChoices, useEditing } from '../../state/steps.ts';
import { usePopover } from '../popover.ts';
import { Unanswered } from '../unanswered.tsx';

interface Caption {
  kind: string;
  label: string;
  value: string;
  /** Shows only its picture, where its words would tell nobody anything. */
  isBare?: boolean;
}

export function Chip({
  kind,
  label,
  value,
  isBare,
  children,
  ...button
}: Caption & ComponentProps<'button'>): ReactElement {
  const title = value ? `${label}: ${value}` : label;
  return (
    <button type="button" className="chip" data-kind={kind} data-bare={isBare} title={title} {...button}>
      <span className="chip-picture">{children}</span>
      <span className={isBare ? 'unseen' : 'chip-label'}>{label}</span>{' '}
      <span className={isBare ? 'unseen' : 'chip-value'}>{value}</span>
    </button>
  );
}

export interface PickerProps {
  game: Playable;
  choices: Choices;
  edit: Editing['edit'];
  close(): void;
}

interface PickerChipProps extends Caption {
  game: Playable;
  icon: IconName;
  heading: string;
  children(props: PickerProps): ReactNode;
}

/** A chip that opens a small picker above itself. The chip then shows the change, so no card need cover it. */
export function PickerChip({ game, icon, heading, children, ...caption }: PickerChipProps): ReactElement {
  const id = useId();
  const { isOpen, close, props } = usePopover();
  const { isBusy, edit } = useEditing({ quiet: true });
  return (
    <li>
      <Chip {...caption} popoverTarget={id} aria-haspopup="dialog" aria-expanded={isOpen} aria-busy={isBusy}>
        <Icon name={icon} />
      </Chip>
      <div {...props} id={id} className="picker" role="dialog" aria-label={heading} aria-busy={isBusy}>
        {isOpen && (
          <>
            <h2>{heading}</h2>
            <WithChoices game={game}>{(choices) => children({ game, choices, edit, close })}</WithChoices>
          </>
        )}
      </div>
    </li>
  );
}

function WithChoices({ game, children }: { game: Playable; children(choices: Choices): ReactNode }): ReactNode {
  const answer = useChoices(game);
  return answer.value ? children(answer.value) : <Unanswered answer={answer} />;
}
