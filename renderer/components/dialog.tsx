import { type ReactElement, type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { Icon } from '../art/icon.tsx';
import { useText } from '../text/use-text.ts';
import { showSheet } from './on-top.tsx';

interface DialogProps {
  className: string;
  title: string;
  /** A line under the title. */
  status?: string;
  /** Beside the title, before and after it. */
  before?: ReactNode;
  after?: ReactNode;
  /** Names what the sheet shows. When that changes, the focus starts afresh, as its control has gone. */
  view?: string;
  /** Must stop rendering the dialog. */
  onClose(): void;
  children: ReactNode;
}

/** A modal sheet, open for as long as it is rendered. Focus starts on a child marked `data-autofocus`, if one is. */
export function Dialog({
  className,
  title,
  status,
  before,
  after,
  view,
  onClose,
  children,
}: DialogProps): ReactElement {
  const text = useText();
  const heading = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  // Only a dialog that closes while it is in the page gives the focus back, so this is a layout effect.
  useLayoutEffect(() => (dialog.current ? showSheet(dialog.current) : undefined), []);
  // biome-ignore lint/correctness/useExhaustiveDependencies: another view has other controls.
  useLayoutEffect(() => dialog.current?.querySelector<HTMLElement>('[data-autofocus]')?.focus(), [view]);
  return (
    <dialog
      ref={dialog}
      className={`sheet ${className}`}
      aria-labelledby={heading}
      closedby="any"
      onClose={(event) => event.target === dialog.current && onClose()}
    >
      <div className="sheet-top">
        {before}
        <div className="sheet-title">
          <h2 id={heading}>{title}</h2>
          {status && <p role="status">{status}</p>}
        </div>
        {after}
        <button type="button" className="button round" aria-label={text.close} onClick={onClose}>
          <Icon name="close" />
        </button>
      </div>
      {children}
    </dialog>
  );
}

interface QuestionProps extends Pick<DialogProps, 'title' | 'onClose' | 'children'> {
  /** Buttons, the likeliest last. */
  answers: ReactNode;
}

export function Question({ answers, children, ...dialog }: QuestionProps): ReactElement {
  return (
    <Dialog className="question" {...dialog}>
      <div className="question-body">
        {children}
        <div className="question-answers">{answers}</div>
      </div>
    </Dialog>
  );
}
