import { type Days, PRESETS } from '@hangil/shared/dashboard/range';
import { Box, Button, TextField } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { SelectField } from '../../components/select-field';
import { useAddress } from '../../components/use-address';
import { useWording } from '../../providers/wording';

/** The dates apply together, since a half-typed year is a date too. */
function OwnDates({ initial, today }: { initial: Days; today?: string }): ReactNode {
  const { t } = useWording();
  const { change } = useAddress();
  const [days, setDays] = useState(initial);
  return (
    <Box
      component="form"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        change({ ...days });
      }}
      sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'flex-end', gap: 1, flex: '0 1 460px' }}
    >
      {(['from', 'to'] as const).map((end) => (
        <TextField
          key={end}
          type="date"
          label={t(`dashboard.${end}`)}
          value={days[end]}
          onChange={({ target }) => setDays({ ...days, [end]: target.value })}
          slotProps={{ inputLabel: { shrink: true }, htmlInput: { max: today } }}
          sx={{ flex: '1 1 150px' }}
        />
      ))}
      <Button type="submit" variant="outlined" sx={{ flexGrow: { xs: 1, sm: 0 } }}>
        {t('dashboard.show')}
      </Button>
    </Box>
  );
}

export function RangePicker({ shown, today }: { shown?: Days; today?: string }): ReactNode {
  const { t } = useWording();
  const { text, choice, change } = useAddress();
  const own = { from: text('from'), to: text('to') };
  const isOwn = Boolean(own.from || own.to) || text('range') === 'own';
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'flex-end', gap: 1.5 }}>
      <SelectField
        name={t('dashboard.range')}
        value={isOwn ? 'own' : choice('range', PRESETS)}
        options={(
          ['last7', 'last30', 'last90', 'last365', 'thisMonth', 'lastMonth', 'own'] as const
        ).map((range) => [range, t(`dashboard.ranges.${range}`)])}
        onChange={(range) => change({ range, from: '', to: '', ...(range === 'own' && shown) })}
        sx={{ width: { xs: '100%', sm: 200 } }}
      />
      {isOwn && <OwnDates key={`${own.from} ${own.to}`} initial={own} today={today} />}
    </Box>
  );
}
