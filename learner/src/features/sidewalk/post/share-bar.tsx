import type { PostSummary } from '@hangil/shared/sidewalk/contract';
import Facebook from '@mui/icons-material/Facebook';
import LinkRounded from '@mui/icons-material/LinkRounded';
import ShareRounded from '@mui/icons-material/ShareRounded';
import X from '@mui/icons-material/X';
import { Box, IconButton } from '@mui/material';
import { type ReactNode, useRef, useState } from 'react';
import { Callout } from '../../../components/callout';
import { postPath } from '../../../components/post/post-card';
import { copy } from '../../../lib/clipboard';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { toast } from '../../../lib/toast';

const NETWORKS = [
  {
    name: 'Facebook',
    Icon: Facebook,
    address: (url: string) =>
      `https://www.facebook.com/sharer/sharer.php?${new URLSearchParams({ u: url })}`,
  },
  {
    name: 'X',
    Icon: X,
    address: (url: string, text: string) =>
      `https://x.com/intent/tweet?${new URLSearchParams({ url, text })}`,
  },
];

/** The ways to share a post, after `children`. */
export function ShareBar({
  post,
  children,
}: {
  post: PostSummary;
  children: ReactNode;
}): ReactNode {
  const t = useNamespace('sidewalk');
  const bar = useRef<HTMLDivElement>(null);
  const [byHand, setByHand] = useState(false);
  const url = location.origin + postPath(post.id);

  async function copyLink(): Promise<void> {
    const copied = await copy(url, bar.current);
    getSelection()?.removeAllRanges();
    setByHand(!copied);
    if (copied) toast.success(t('share.copied'));
  }
  const openSheet = (): Promise<void> =>
    navigator.share({ title: post.title, url }).catch((error: Error) => {
      // Closing the sheet is no failure.
      if (error.name !== 'AbortError') toast.apiError(t('share.failed'));
    });
  const named = (name: string): { title: string; 'aria-label': string } => ({
    title: name,
    'aria-label': name,
  });

  return (
    <>
      <Box ref={bar} sx={{ display: 'flex', alignItems: 'center', mx: -1 }}>
        <Box sx={{ flex: 1 }}>{children}</Box>
        <IconButton {...named(t('share.copy'))} onClick={copyLink}>
          <LinkRounded />
        </IconButton>
        {NETWORKS.map(({ name, Icon, address }) => (
          <IconButton
            key={name}
            {...named(t('share.on', { name }))}
            href={address(url, post.title)}
            target="_blank"
            rel="noopener noreferrer"
          >
            <Icon fontSize="small" />
          </IconButton>
        ))}
        {'share' in navigator && (
          <IconButton {...named(t('share.sheet'))} onClick={openSheet}>
            <ShareRounded fontSize="small" />
          </IconButton>
        )}
      </Box>
      {byHand && (
        <Callout tone="info">
          {t('share.byHand')}
          <Box sx={{ fontWeight: 700, userSelect: 'all' }}>{url}</Box>
        </Callout>
      )}
    </>
  );
}
