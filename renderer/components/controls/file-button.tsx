import { type ComponentProps, type ReactElement, useRef } from 'react';

interface FileButtonProps extends ComponentProps<'button'> {
  accept?: string;
  multiple?: boolean;
  onFiles(files: File[]): unknown;
}

export function FileButton({ accept, multiple, onFiles, ...button }: FileButtonProps): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" onClick={() => picker.current?.click()} {...button} />
      <input
        ref={picker}
        type="file"
        accept={accept}
        multiple={multiple}
        hidden
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Or picking the same file again would be no change.
          target.value = '';
        }}
      />
    </>
  );
}
