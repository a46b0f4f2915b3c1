import { Box } from '@mui/material';
import { type ReactNode, useState } from 'react';

interface FileDropProps {
  onFile: (file: File) => void;
  children: ReactNode;
}

export function FileDrop({ onFile, children }: FileDropProps): ReactNode {
  const [hovered, setHovered] = useState(false);
  return (
    <Box
      onDragOver={(event) => {
        event.preventDefault();
        setHovered(true);
      }}
      onDragLeave={() => setHovered(false)}
      onDrop={(event) => {
        event.preventDefault();
        setHovered(false);
        const file = event.dataTransfer.files.item(0);
        if (file) onFile(file);
      }}
      sx={{
        display: 'flex',
        flexDirection: 'column',
        alignItems: 'center',
        justifyContent: 'center',
        flexGrow: 1,
        gap: 1,
        p: 2,
        textAlign: 'center',
        border: '2px dashed',
        borderRadius: 1,
        borderColor: hovered ? 'primary.main' : 'divider',
        bgcolor: hovered ? 'primary.light' : 'transparent',
      }}
    >
      {children}
    </Box>
  );
}
