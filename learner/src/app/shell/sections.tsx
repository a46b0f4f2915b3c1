import EditNoteRounded from '@mui/icons-material/EditNoteRounded';
import ForumRounded from '@mui/icons-material/ForumRounded';
import HomeRounded from '@mui/icons-material/HomeRounded';
import RouteRounded from '@mui/icons-material/RouteRounded';
import StyleRounded from '@mui/icons-material/StyleRounded';
import TimerRounded from '@mui/icons-material/TimerRounded';

/** The parts of the site, in the order of every menu. */
export const SECTIONS = [
  { name: 'home', path: '/', Icon: HomeRounded },
  { name: 'courses', path: '/courses', Icon: RouteRounded },
  { name: 'vocabulary', path: '/vocabulary-groups', Icon: StyleRounded },
  { name: 'grammar', path: '/grammar-groups', Icon: EditNoteRounded },
  { name: 'tests', path: '/practice-tests', Icon: TimerRounded },
  { name: 'sidewalk', path: '/sidewalk', Icon: ForumRounded },
] as const;
