import type { ResourceName } from '@hangil/shared/resources';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useListContext } from 'react-admin';
import { useCount } from '../components/use-count';
import { useWording } from '../providers/wording';
import type { Queue } from './definition';

/** Whether the list shows this queue, perhaps narrowed further. */
export const showsQueue = (values: Record<string, unknown>, { filter }: Queue): boolean =>
  Object.entries(filter).every(([field, value]) => values[field] === value);

const PRESSED = { bgcolor: 'primary.light', boxShadow: 'inset 0 0 0 1px' };

interface ChoiceProps {
  pressed: boolean;
  filter: object;
  children: string;
}

function Choice({ pressed, filter, children }: ChoiceProps): ReactNode {
  const { setFilters } = useListContext();
  return (
    <Button
      aria-pressed={pressed}
      onClick={() => setFilters(filter)}
      sx={pressed ? PRESSED : { color: 'text.secondary' }}
    >
      {children}
    </Button>
  );
}

function QueueChoice({ name, queue }: { name: ResourceName; queue: Queue }): ReactNode {
  const { t, formatNumber } = useWording();
  const { filterValues } = useListContext();
  const count = useCount(name, queue.filter);
  return (
    <Choice pressed={showsQueue(filterValues, queue)} filter={queue.filter}>
      {`${t(`queues.${queue.name}.name`)}${count ? ` (${formatNumber(count)})` : ''}`}
    </Choice>
  );
}

export function ListQueues({ name, queues }: { name: ResourceName; queues: Queue[] }): ReactNode {
  const { t } = useWording();
  const { filterValues } = useListContext();
  return (
    <>
      <Choice pressed={!queues.some((queue) => showsQueue(filterValues, queue))} filter={{}}>
        {t('list.all')}
      </Choice>
      {queues.map((queue) => (
        <QueueChoice key={queue.name} name={name} queue={queue} />
      ))}
    </>
  );
}
