import escapeHtml from 'escape-html';

/** What a shared link's preview shows. The addresses are absolute. */
export interface PageTags {
  site: string;
  title: string;
  description: string;
  url: string;
  image?: string;
}

/** A crawler runs no script, so the page must arrive with these in its head. */
export function withTags(page: string, { site, title, description, url, image }: PageTags): string {
  const meta = (attribute: string, name: string, content: string | undefined): string =>
    content ? `<meta ${attribute}="${name}" content="${escapeHtml(content)}" />` : '';
  const tags = [
    `<title>${escapeHtml(title)}</title>`,
    `<link rel="canonical" href="${escapeHtml(url)}" />`,
    meta('name', 'description', description),
    meta('property', 'og:type', 'article'),
    meta('property', 'og:site_name', site),
    meta('property', 'og:title', title),
    meta('property', 'og:description', description),
    meta('property', 'og:url', url),
    meta('property', 'og:image', image),
    meta('name', 'twitter:card', image ? 'summary_large_image' : 'summary'),
  ];
  // A function, since `$&` in a title would otherwise be a pattern.
  return page.replace(/<title>.*?<\/title>/s, () => tags.join(''));
}
