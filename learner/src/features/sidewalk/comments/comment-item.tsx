import type { ShownComment } from '@hangil/shared/sidewalk/contract';
import { Box, Typography } from '@mui/material';
import { type ReactNode, useEffect, useRef } from 'react';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { CommentContent } from './comment-content';
import type { ThreadActions } from './use-thread';

/** Deeper replies stay at this indent, and their "Replying to" tells them apart. */
const DEEPEST_INDENT = 3;

interface Props {
  comment: ShownComment;
  marked: boolean;
  /** The reader may reply and edit. */
  open: boolean;
  actions: ThreadActions;
}

export function CommentItem({ marked, ...content }: Props): ReactNode {
  const t = useNamespace('sidewalk');
  const { depth, state } = content.comment;
  const element = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (!marked) return;
    element.current?.scrollIntoView({ block: 'center' });
    element.current?.focus({ preventScroll: true });
  }, [marked]);

  return (
    <Box
      component="li"
      ref={element}
      tabIndex={marked ? -1 : undefined}
      aria-current={marked || undefined}
      sx={{ display: 'flex', mt: depth === 0 ? 1 : 0, '&:focus-visible': { outline: 0 } }}
    >
      {Array.from({ length: Math.min(depth, DEEPEST_INDENT) }, (_, level) => (
        <Box
          key={level}
          sx={{
            flex: 'none',
            width: { xs: 8, sm: 16 },
            ml: { xs: 0.5, sm: 1.5 },
            borderLeft: 2,
            borderColor: 'divider',
          }}
        />
      ))}
      <Box
        sx={{
          flex: 1,
          minWidth: 0,
          my: 0.5,
          px: 1.5,
          pt: 1.25,
          borderRadius: 2,
          border: 1.5,
          borderColor: marked ? 'primary.ink' : 'divider',
          bgcolor: state === 'shown' ? 'background.paper' : undefined,
          boxShadow: ({ palette }) => (marked ? `0 0 0 2px ${palette.primary.main}` : 'none'),
        }}
      >
        {state === 'shown' ? (
          <CommentContent {...content} />
        ) : (
          <Typography variant="body2" color="textSecondary" sx={{ pb: 1.25 }}>
            {t(`comments.${state}`)}
          </Typography>
        )}
      </Box>
    </Box>
  );
}
