import { addDays, dayIn } from '@hangil/shared/study/day';
import { Box, Button, TextField } from '@mui/material';
import { type ReactNode, useState } from 'react';
import type { InputProps } from '../../generator/definition';
import { useTextField } from '../../generator/inputs/use-text-field';
import { zoneName } from '../../providers/zone-name';
import { useWording } from '../../providers/wording';
import { fromWallTime, toWallTime } from './wall-time';

/** The schema refuses it, so that half an opening time is not saved as "at once". */
const UNFINISHED = 'unfinished';

const SHORTCUTS = { today: 0, tomorrow: 1, week: 7 } as const;

export function TimeInput({ shortcuts, ...props }: InputProps & { shortcuts?: true }): ReactNode {
  const { t, timeZone: zone } = useWording();
  const hint = [props.hint, t('assigning.zone', { zone: zoneName(zone) })].join(' ');
  const { value, onChange, helperText, ...field } = useTextField({ ...props, hint });
  const [typed, setTyped] = useState('');

  function take(wall: string, partial = false): void {
    setTyped(wall);
    const next = fromWallTime(zone, wall) ?? (wall || partial ? UNFINISHED : '');
    if (next !== value) onChange(next);
  }
  // A browser reports no change while only some of the parts are filled.
  function check({ target }: { target: EventTarget }): void {
    if (target instanceof HTMLInputElement && target.value === '')
      take('', target.validity.badInput);
  }

  return (
    <div>
      <TextField
        {...field}
        type="datetime-local"
        value={value === UNFINISHED ? typed : value && toWallTime(zone, value)}
        helperText={field.error && value === UNFINISHED ? t('assigning.unfinished') : helperText}
        onChange={({ target }) => take(target.value)}
        onKeyUp={check}
        onBlur={check}
      />
      {shortcuts && (
        <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mt: 1 }}>
          {(['today', 'tomorrow', 'week'] as const).map((name) => (
            <Button
              key={name}
              variant="outlined"
              onClick={() => take(`${addDays(dayIn(zone, new Date()), SHORTCUTS[name])}T23:59`)}
            >
              {t(`assigning.shortcuts.${name}`)}
            </Button>
          ))}
        </Box>
      )}
    </div>
  );
}

export function DueInput(props: InputProps): ReactNode {
  return <TimeInput {...props} shortcuts />;
}
