import type { ButtonProps } from '@mui/material';
import type { ReactNode } from 'react';
import { ChangeButton } from './change-button';

interface HideButtonProps extends Pick<ButtonProps, 'variant'> {
  resource: 'posts' | 'comments';
  id: string;
  hidden: boolean;
}

export function HideButton({ resource, id, hidden, variant }: HideButtonProps): ReactNode {
  return (
    <ChangeButton
      name={hidden ? 'show' : 'hide'}
      resource={resource}
      id={id}
      data={{ hidden: !hidden }}
      variant={variant}
    />
  );
}
