import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Facts } from '../../components/facts';
import { onDemand } from '../../components/on-demand';
import { useWording } from '../../providers/wording';
import { Explanation } from './explanation';
import { type Plotted, useHues } from './series';

const Bars = onDemand(async () => (await import('./bars')).Bars);

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function Legend({ series, format }: Plotted): ReactNode {
  const colourOf = useHues();
  return (
    <Facts>
      {series.map(({ label, hue, values }) => (
        <Box key={label} sx={{ display: 'flex', alignItems: 'center', gap: 0.75 }}>
          <Box sx={{ width: 10, height: 10, borderRadius: '3px', bgcolor: colourOf(hue) }} />
          {label}{' '}
          <Box component="strong" sx={{ color: 'text.primary' }}>
            {format(sum(values))}
          </Box>
        </Box>
      ))}
    </Facts>
  );
}

interface ChartProps extends Plotted {
  title: string;
  /** Stands in for a chart of zeros. */
  empty: string;
  /** How the figure is counted. */
  meaning: string;
  withLegend?: boolean;
}

export function Chart({ title, empty, meaning, withLegend, ...plotted }: ChartProps): ReactNode {
  const { t } = useWording();
  const isEmpty = plotted.series.every(({ values }) => sum(values) === 0);
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 1, mb: -1 }}>
      {isEmpty ? (
        <Typography
          color="textSecondary"
          sx={{ px: 2, py: 4, borderRadius: 1, textAlign: 'center', bgcolor: 'background.default' }}
        >
          {empty}
        </Typography>
      ) : (
        <>
          <Box
            // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- drawn in the page, with no file for an img
            role="img"
            aria-label={t(`dashboard.chartBy.${plotted.step}`, { title })}
            sx={{ height: 200, '& svg, & div': { touchAction: 'pan-y' } }}
          >
            <Bars {...plotted} />
          </Box>
          {withLegend && <Legend {...plotted} />}
        </>
      )}
      <Explanation title={title} meaning={meaning} plotted={isEmpty ? undefined : plotted} />
    </Box>
  );
}
