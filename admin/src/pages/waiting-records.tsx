import type { ResourceName } from '@hangil/shared/resources';
import type { ReactNode } from 'react';
import { useCount } from '../components/use-count';
import { WaitingNote } from '../components/waiting-note';
import type { Queue } from '../generator/definition';
import { resourcePath } from '../generator/places';
import { mayOpen } from '../providers/auth-provider';
import { useUser } from '../providers/session';
import { useWording } from '../providers/wording';
import { consoleResources } from '../resources/console-resources';

function Waiting({ name, queue }: { name: ResourceName; queue: Queue }): ReactNode {
  const { t } = useWording();
  const count = useCount(name, queue.filter);
  if (!count) return null;
  return (
    <WaitingNote to={resourcePath(name, queue.filter)} label={t(`queues.${queue.name}.go`)}>
      {t(`queues.${queue.name}.waiting`, { count })}
    </WaitingNote>
  );
}

/** A line for each resource's queue that holds something. */
export function WaitingRecords(): ReactNode {
  const { role } = useUser();
  return consoleResources
    .filter(({ name }) => mayOpen(role, name))
    .flatMap(({ name, queues = [] }) =>
      queues.map((queue) => <Waiting key={queue.name} name={name} queue={queue} />),
    );
}
