import type { RecordOf } from '@hangil/shared/resources';
import type { Member } from '@hangil/shared/users/member';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { Tag } from '../../components/tag';
import { UserText } from '../../components/user-text';
import type { Filter } from '../../generator/definition';
import { useBrand } from '../../providers/site';
import { useWording } from '../../providers/wording';

export const hiddenFilter: Filter<'hidden'> = {
  field: 'hidden',
  choices: { false: 'moderation.states.shown', true: 'moderation.states.hidden' },
};

const TONES = { shown: 'success', hidden: 'error', deleted: 'neutral' } as const;

export function StateTag({ state }: { state: keyof typeof TONES }): ReactNode {
  const { t } = useWording();
  return <Tag tone={TONES[state]}>{t(`moderation.states.${state}`)}</Tag>;
}

interface PostTagsProps {
  post: Pick<RecordOf<'posts'>, 'hidden' | 'pinned' | 'locked'>;
  /** Stands in place of "Shown". */
  children?: ReactNode;
}

export function PostTags({ post, children }: PostTagsProps): ReactNode {
  const { t } = useWording();
  return (
    <Box component="span" sx={{ display: 'inline-flex', flexWrap: 'wrap', gap: 0.5 }}>
      {post.hidden ? <StateTag state="hidden" /> : (children ?? <StateTag state="shown" />)}
      {post.pinned && <Tag tone="info">{t('moderation.pinned')}</Tag>}
      {post.locked && <Tag tone="neutral">{t('moderation.locked')}</Tag>}
    </Box>
  );
}

export function useMemberName(member: Member | null): string {
  const { t } = useWording();
  return member ? (member.name ?? t('moderation.unnamed')) : t('moderation.formerMember');
}

interface AuthorProps {
  author: Member | null;
  kind?: RecordOf<'posts'>['kind'];
}

/** An article that no account wrote, as the starter ones are, is the school's. */
export function Author({ author, kind }: AuthorProps): ReactNode {
  const [member, school] = [useMemberName(author), useBrand()];
  return <UserText>{kind === 'article' && !author ? school.name : member}</UserText>;
}

interface BylineProps extends AuthorProps {
  author: (Member & { suspendedUntil?: string | null }) | null;
  at: string;
}

/** Who wrote it and when, for a line of facts. */
export function Byline({ author, kind, at }: BylineProps): ReactNode {
  const { t, formatDateTime } = useWording();
  return (
    <>
      <strong>
        <Author author={author} kind={kind} />
      </strong>
      <time dateTime={at}>{formatDateTime(at)}</time>
      {author?.suspendedUntil && (
        <Box component="span" sx={{ color: 'warning.main', fontWeight: 700 }}>
          {t('moderation.suspendedUntil', { date: formatDateTime(author.suspendedUntil) })}
        </Box>
      )}
    </>
  );
}
