import { expect, test } from 'vitest';
import { socialLinks } from './social-links';

const href = 'https://example.com/school';

test('a link is named as people write it', () => {
  const social_links = { youtube: href, zalo_group: href };
  expect(socialLinks({ values: { social_links } })).toEqual([
    { label: 'YouTube', href },
    { label: 'Zalo group', href },
  ]);
});

test.each([undefined, null, href, { blog: 'javascript:void 0' }, { blog: 1 }])(
  '%j gives no link',
  (social_links) => expect(socialLinks({ values: { social_links } })).toEqual([]),
);
