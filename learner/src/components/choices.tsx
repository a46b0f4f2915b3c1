import { Box } from '@mui/material';
import { type ReactNode, useId } from 'react';

interface Props<Value> {
  label: string;
  /** For a filter, whose choices speak for themselves. */
  hideLabel?: boolean;
  choices: { value: Value; label: ReactNode }[];
  value: Value;
  onChange: (value: Value) => void;
}

const pill = {
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'center',
  gap: 0.75,
  minHeight: 44,
  px: 1.5,
  borderRadius: 1.75,
  border: 2,
  borderColor: 'divider',
  bgcolor: 'background.paper',
  fontSize: '0.9375rem',
  fontWeight: 700,
  whiteSpace: 'nowrap',
};

/** One of a few, all in sight: radio buttons drawn as pills. */
export function Choices<Value extends string | number>({
  label,
  hideLabel,
  choices,
  value,
  onChange,
}: Props<Value>): ReactNode {
  const name = useId();
  return (
    <Box role="radiogroup" aria-label={label}>
      {!hideLabel && (
        <Box aria-hidden sx={{ fontWeight: 700, mb: 0.75 }}>
          {label}
        </Box>
      )}
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
        {choices.map((choice) => (
          <Box
            component="label"
            key={choice.value}
            sx={{
              position: 'relative',
              flex: hideLabel ? 'none' : 'auto',
              '& input': {
                position: 'absolute',
                inset: 0,
                zIndex: 1,
                width: 1,
                height: 1,
                m: 0,
                opacity: 0,
                cursor: 'pointer',
              },
              '& :checked + span': {
                borderColor: 'primary.ink',
                bgcolor: 'primary.soft',
                color: 'primary.ink',
              },
              '& :focus-visible + span': { outline: '3px solid', outlineOffset: 2 },
            }}
          >
            <input
              type="radio"
              name={name}
              checked={choice.value === value}
              onChange={() => onChange(choice.value)}
            />
            <Box component="span" sx={pill}>
              {choice.label}
            </Box>
          </Box>
        ))}
      </Box>
    </Box>
  );
}
