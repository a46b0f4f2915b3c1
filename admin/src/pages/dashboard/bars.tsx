import { useTheme } from '@mui/material';
import { BarChart } from '@mui/x-charts/BarChart';
import type { ReactNode } from 'react';
import { useDayWording } from './day-wording';
import { type Plotted, useHues } from './series';

export function Bars({ parts, step, series, format }: Plotted): ReactNode {
  const { formatDays, formatTick, formatCompact } = useDayWording();
  const { palette, typography } = useTheme();
  const colourOf = useHues();
  const { fontFamily } = typography;
  const labels = {
    disableLine: true,
    disableTicks: true,
    tickLabelStyle: { fontFamily, fontSize: 12, fill: palette.text.secondary },
  };
  return (
    <BarChart
      hideLegend
      skipAnimation
      // The table under the chart serves keyboards and screen readers.
      disableKeyboardNavigation
      borderRadius={3}
      grid={{ horizontal: true }}
      margin={{ top: 10, right: 12, bottom: 0, left: 0 }}
      series={series.map(({ label, hue, values }) => ({
        label,
        data: values,
        stack: 'all',
        color: colourOf(hue),
        valueFormatter: (value) => format(value ?? 0),
      }))}
      xAxis={[
        {
          ...labels,
          scaleType: 'band',
          data: parts.map(({ from }) => from),
          height: 28,
          categoryGapRatio: parts.length < 5 ? 0.7 : 0.25,
          tickLabelMinGap: 14,
          valueFormatter: (day: string, { location }) => {
            const part = parts.find(({ from }) => from === day);
            return location === 'tick' || !part ? formatTick(day, step) : formatDays(part);
          },
        },
      ]}
      yAxis={[
        { ...labels, width: 'auto', tickNumber: 4, tickMinStep: 1, valueFormatter: formatCompact },
      ]}
    />
  );
}
