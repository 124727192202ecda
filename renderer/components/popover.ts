import { type RefObject, type ToggleEvent, useEffect, useRef, useState } from 'react';

interface Popover {
  isOpen: boolean;
  close(): void;
  /** For the element that pops over. */
  props: { ref: RefObject<HTMLDivElement | null>; popover: 'auto'; onBeforeToggle(event: ToggleEvent): void };
}

export function usePopover(): Popover {
  const ref = useRef<HTMLDivElement>(null);
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    // A click on the game lands in another document, so the popover would not see it.
    const close = (): void => ref.current?.hidePopover();
    window.addEventListener('blur', close);
    return () => window.removeEventListener('blur', close);
  }, []);
  return {
    isOpen,
    close: () => ref.current?.hidePopover(),
    props: { ref, popover: 'auto', onBeforeToggle: ({ newState }) => setOpen(newState === 'open') },
  };
}
