import { settingsSchema } from '@hangil/shared/settings/schemas';
import type { Site } from '@hangil/shared/settings/site';
import { createContext } from 'react';

const DEFAULT_ZONE = settingsSchema.shape.timezone.parse(undefined);

export const zoneOf = ({ values: { timezone } }: Site): string =>
  typeof timezone === 'string' ? timezone : DEFAULT_ZONE;

/** The school's time zone, in which the console shows every time, as its filters and exports do. */
export const ZoneContext = createContext(DEFAULT_ZONE);
