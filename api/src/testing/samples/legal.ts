import type { Maker } from './sample';

const params = { page: 'terms', language: 'en' };

export const LEGAL_SAMPLES: Record<string, Maker> = {
  'GET /legal-pages/{page}': () => ({ params: { page: 'terms' }, query: { language: 'ko' } }),
  'GET /admin/legal-pages/{page}/{language}': () => ({ params }),
  'PUT /admin/legal-pages/{page}/{language}': () => ({ params, body: { body: '# {{school}}' } }),
  'DELETE /admin/legal-pages/{page}/{language}': () => ({ params }),
};
