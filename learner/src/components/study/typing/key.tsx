import { ButtonBase } from '@mui/material';
import type { ReactNode } from 'react';

interface KeyProps {
  /** In widths of a letter key. */
  width?: number;
  label?: string;
  pressed?: boolean;
  marked?: boolean;
  onPress: () => void;
  children?: ReactNode;
}

export function Key({ width = 1, label, pressed, marked, onPress, children }: KeyProps): ReactNode {
  return (
    <ButtonBase
      aria-label={label}
      aria-pressed={pressed}
      aria-current={marked || undefined}
      lang={label ? undefined : 'ko'}
      onClick={onPress}
      // The field keeps its focus and its caret.
      onMouseDown={(event) => event.preventDefault()}
      sx={{
        flex: `0 1 ${width * 10}%`,
        height: 46,
        borderRadius: 1,
        border: '1.5px solid',
        borderBottomWidth: 3,
        borderColor: 'divider',
        bgcolor: 'background.paper',
        fontSize: '1.1875rem',
        fontWeight: 600,
        touchAction: 'manipulation',
        '&:active, &[aria-pressed="true"]': { bgcolor: 'primary.soft', color: 'primary.ink' },
        '&[aria-current]': {
          bgcolor: 'primary.ink',
          borderColor: 'primary.ink',
          color: 'background.paper',
        },
      }}
    >
      {children}
    </ButtonBase>
  );
}
