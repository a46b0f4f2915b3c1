import type { Maker } from './sample';

export const DASHBOARD_SAMPLES: Record<string, Maker> = {
  'GET /admin/dashboard': () => ({ query: { from: '2027-02-01', to: '2027-02-28' } }),
  'GET /admin/dashboard/ending': () => ({ query: { kind: 'trial' } }),
  'GET /admin/dashboard/readiness': () => ({}),
};
