import { hasAccess } from '@hangil/shared/users/roles';
import ExpandMoreRounded from '@mui/icons-material/ExpandMoreRounded';
import HomeOutlined from '@mui/icons-material/HomeOutlined';
import { Button, Stack } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'react-router';
import { withoutVerb } from '../generator/places';
import { useUser } from '../providers/session';
import { useWording } from '../providers/wording';
import { MENU, type MenuEntry, type MenuSection } from './menu';

/** A menu of up to this many links is short enough to start unfolded. */
const SHORT_MENU = 14;

export const menuRow = {
  justifyContent: 'flex-start',
  textAlign: 'left',
  gap: 1.5,
  color: 'text.secondary',
  '&[aria-current]': { color: 'primary.main', bgcolor: 'primary.light' },
};

interface Navigating {
  onNavigate?: () => void;
}

const isWithin = (pathname: string, to: string): boolean =>
  `${withoutVerb(pathname)}/`.startsWith(`${to}/`);

function MenuLink(props: Omit<MenuEntry, 'access'> & Navigating): ReactNode {
  const { to, label, icon: Icon, onNavigate } = props;
  const { t } = useWording();
  const current = isWithin(useLocation().pathname, to);
  return (
    <Button
      component={Link}
      to={to}
      aria-current={current ? 'page' : undefined}
      onClick={onNavigate}
      sx={menuRow}
    >
      <Icon fontSize="small" />
      {t(label)}
    </Button>
  );
}

function Section(props: MenuSection & Navigating & { short: boolean }): ReactNode {
  const { label, entries, short, onNavigate } = props;
  const { t } = useWording();
  const { pathname } = useLocation();
  const current = entries.some(({ to }) => isWithin(pathname, to));
  // A choice holds until the open page enters or leaves this section.
  const [choice, setChoice] = useState<{ current: boolean; open: boolean }>();
  if (choice && choice.current !== current) setChoice(undefined);
  const open = choice?.open ?? (current || short);
  return (
    <>
      <Button
        aria-expanded={open}
        onClick={() => setChoice({ current, open: !open })}
        sx={{ ...menuRow, justifyContent: 'space-between', color: 'text.primary', fontWeight: 800 }}
      >
        {t(label)}
        <ExpandMoreRounded fontSize="small" sx={{ rotate: open ? '0deg' : '-90deg' }} />
      </Button>
      {open &&
        entries.map((entry) => <MenuLink key={entry.to} {...entry} onNavigate={onNavigate} />)}
    </>
  );
}

export function MainMenu({ onNavigate }: Navigating): ReactNode {
  const { t } = useWording();
  const { role } = useUser();
  const sections = MENU.map(({ label, entries }) => ({
    label,
    entries: entries.filter(({ access }) => hasAccess(role, access)),
  })).filter(({ entries }) => entries.length > 0);
  const short = sections.flatMap(({ entries }) => entries).length <= SHORT_MENU;
  return (
    <Stack component="nav" aria-label={t('shell.menu')} spacing={0.25} sx={{ flex: 1 }}>
      <MenuLink to="/" label="home.title" icon={HomeOutlined} onNavigate={onNavigate} />
      {sections.map((section) => (
        <Section key={section.label} {...section} short={short} onNavigate={onNavigate} />
      ))}
    </Stack>
  );
}
