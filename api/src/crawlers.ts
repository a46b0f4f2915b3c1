import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { id } from '@hangil/shared/validation/fields';
import escapeHtml from 'escape-html';
import { type Request, Router } from 'express';
import { outageGate } from './http/outage-gate';
import { withTags } from './http/page-tags';
import { readSettings, schoolName } from './modules/settings/service';
import { latestPosts, previewOf } from './modules/sidewalk/service';
import type { Context } from './platform/context';
import { isDatabaseAway } from './platform/database/outage';

const PUBLIC_PAGES = [
  '',
  'courses',
  'vocabulary-groups',
  'grammar-groups',
  'practice-tests',
  'sidewalk',
  'about',
  'support',
  'contact',
  'services',
  'privacy-policy',
  'terms-of-service',
];

/** Pictures stay open, since a preview's is fetched as a crawler would. */
const RULES = [
  'User-agent: *',
  'Disallow: /managerment',
  'Disallow: /profile',
  'Disallow: /orders',
  'Disallow: /api/admin',
];

/** What search engines and link previews read: robots.txt, the sitemap, and each post's own tags. */
export function crawlers(ctx: Context, webDirectory: string): Router {
  // Without PUBLIC_URL the address is the caller's own, which is why nothing here may be cached for others.
  const originOf = (req: Request): string =>
    ctx.config.publicUrl ?? `${req.protocol}://${req.host}`;
  const isClosed = async (): Promise<boolean> => (await readSettings(ctx)).maintenance_mode;
  const uncached = { 'Cache-Control': 'no-cache' };

  return Router()
    .get('/robots.txt', (req, res) => {
      res
        .set(uncached)
        .type('text')
        .send([...RULES, `Sitemap: ${originOf(req)}/sitemap.xml`, ''].join('\n'));
    })
    .get('/sitemap.xml', outageGate(ctx), async (req, res) => {
      const entry = (page: string, changed?: Date): string =>
        `<url><loc>${escapeHtml(`${originOf(req)}/${page}`)}</loc>${changed ? `<lastmod>${changed.toISOString()}</lastmod>` : ''}</url>`;
      const entries = [
        ...PUBLIC_PAGES.map((page) => entry(page)),
        ...(await latestPosts()).map(({ _id, updatedAt }) =>
          entry(`sidewalk/detail/${_id.toString()}`, updatedAt),
        ),
      ];
      res
        .set(uncached)
        .type('xml')
        .send(
          `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries.join('\n')}\n</urlset>\n`,
        );
    })
    .get('/sidewalk/detail/:id', async (req, res, next) => {
      // The app itself explains a closed school or a database that is away.
      if (isDatabaseAway() || (await isClosed().catch(() => true))) return next();
      const page = await readFile(path.join(webDirectory, 'learner', 'index.html'), 'utf8');
      const post = id.safeParse(req.params.id).success && (await previewOf(req.params.id));
      res.set(uncached).type('html');
      if (!post) return void res.status(404).send(page);
      const origin = originOf(req);
      res.send(
        withTags(page, {
          site: await schoolName(ctx),
          title: post.title,
          description: post.excerpt,
          url: `${origin}/sidewalk/detail/${req.params.id}`,
          image: post.hasPicture ? `${origin}/api/posts/${req.params.id}/picture` : undefined,
        }),
      );
    });
}
