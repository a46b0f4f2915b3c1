import CollectionsBookmarkOutlined from '@mui/icons-material/CollectionsBookmarkOutlined';
import LibraryBooksOutlined from '@mui/icons-material/LibraryBooksOutlined';
import { ExportButton } from '../pages/export-button';
import { defineGroups } from './define-groups';
import { grammarItems } from './grammar-items';
import { words } from './words';

export const vocabularyGroups = defineGroups({
  kind: 'vocabulary',
  icon: CollectionsBookmarkOutlined,
  items: words,
  exporter: ExportButton,
});

export const grammarGroups = defineGroups({
  kind: 'grammar',
  icon: LibraryBooksOutlined,
  items: grammarItems,
});
