import { Box, FormHelperText, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { OrderButtons, type OrderProps } from './order-buttons';

interface OrderedListProps {
  /** Focus comes here when an item is removed. */
  id: string;
  label: string;
  /** What is wrong with the list as a whole. */
  error?: string;
  /** The buttons that add to it. */
  footer: ReactNode;
  children: ReactNode;
}

export function OrderedList({ id, label, error, footer, children }: OrderedListProps): ReactNode {
  return (
    <Stack useFlexGap spacing={1.5}>
      <Stack
        component="ol"
        aria-label={label}
        spacing={1.5}
        sx={{ listStyle: 'none', m: 0, p: 0, '&:empty': { display: 'none' } }}
      >
        {children}
      </Stack>
      <Box
        id={id}
        tabIndex={-1}
        aria-invalid={Boolean(error)}
        sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, outline: 0 }}
      >
        {error && (
          <FormHelperText error role="alert" sx={{ width: '100%' }}>
            {error}
          </FormHelperText>
        )}
        {footer}
      </Box>
    </Stack>
  );
}

interface OrderedItemProps extends OrderProps {
  heading: ReactNode;
  /** Sets it apart from a list that it holds. */
  shaded?: boolean;
  children?: ReactNode;
}

export function OrderedItem({ heading, shaded, children, ...order }: OrderedItemProps): ReactNode {
  return (
    <Box
      component="li"
      id={order.id}
      aria-label={order.name}
      sx={{
        px: { xs: 1.25, sm: 2 },
        py: 0.5,
        border: 1,
        borderColor: 'divider',
        borderRadius: 1,
        bgcolor: shaded ? 'background.default' : 'background.paper',
      }}
    >
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center' }}>
        <Box sx={{ flex: { xs: '1 1 auto', sm: 1 }, minWidth: 0, overflowWrap: 'anywhere' }}>
          {heading}
        </Box>
        <OrderButtons {...order} />
      </Box>
      <Stack useFlexGap spacing={2} sx={{ pt: 0.5, pb: 1.25, '&:empty': { display: 'none' } }}>
        {children}
      </Stack>
    </Box>
  );
}
