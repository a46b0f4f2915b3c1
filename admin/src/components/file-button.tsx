import { Button, type ButtonProps } from '@mui/material';
import { type ReactNode, useRef } from 'react';

interface FileButtonProps extends ButtonProps {
  accept: string;
  onFile: (file: File) => void;
}

export function FileButton({ accept, onFile, ...button }: FileButtonProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        hidden
        type="file"
        accept={accept}
        onChange={({ target }) => {
          const file = target.files?.item(0);
          // Otherwise choosing the same file again, once corrected, fires no event.
          target.value = '';
          if (file) onFile(file);
        }}
      />
    </>
  );
}
