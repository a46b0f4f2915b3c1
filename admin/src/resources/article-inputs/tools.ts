import type { SvgIconComponent } from '@mui/icons-material';
import FormatBoldRounded from '@mui/icons-material/FormatBoldRounded';
import FormatClearRounded from '@mui/icons-material/FormatClearRounded';
import FormatItalicRounded from '@mui/icons-material/FormatItalicRounded';
import FormatListBulletedRounded from '@mui/icons-material/FormatListBulletedRounded';
import FormatListNumberedRounded from '@mui/icons-material/FormatListNumberedRounded';
import FormatQuoteRounded from '@mui/icons-material/FormatQuoteRounded';
import FormatUnderlinedRounded from '@mui/icons-material/FormatUnderlinedRounded';
import BorderColorOutlined from '@mui/icons-material/BorderColorOutlined';
import HorizontalRuleRounded from '@mui/icons-material/HorizontalRuleRounded';
import RedoRounded from '@mui/icons-material/RedoRounded';
import StrikethroughSRounded from '@mui/icons-material/StrikethroughSRounded';
import UndoRounded from '@mui/icons-material/UndoRounded';
import type { Messages } from '../../providers/wording';
import type { Editor } from './editor-options';

export interface Tool {
  name: keyof Messages['article']['tools'];
  icon: SvgIconComponent;
  /** It is on or off, as the editor's mark or node of the same name is. */
  toggles?: true;
  use: (editor: Editor) => unknown;
}

const mark = (name: Tool['name'], icon: SvgIconComponent): Tool => ({
  name,
  icon,
  toggles: true,
  use: (editor) => editor.commands.toggleMark(name),
});

const list = (name: Tool['name'], icon: SvgIconComponent): Tool => ({
  name,
  icon,
  toggles: true,
  use: (editor) => editor.commands.toggleList(name, 'listItem'),
});

/** Asks as the browser's own Edit menu does. */
const history =
  (inputType: string): Tool['use'] =>
  (editor) =>
    editor.view.dom.dispatchEvent(new InputEvent('beforeinput', { inputType, cancelable: true }));

export const TOOLS: Tool[] = [
  mark('bold', FormatBoldRounded),
  mark('italic', FormatItalicRounded),
  mark('underline', FormatUnderlinedRounded),
  mark('strike', StrikethroughSRounded),
  mark('highlight', BorderColorOutlined),
  list('bulletList', FormatListBulletedRounded),
  list('orderedList', FormatListNumberedRounded),
  {
    name: 'blockquote',
    icon: FormatQuoteRounded,
    toggles: true,
    use: (editor) => editor.commands.toggleWrap('blockquote'),
  },
  {
    name: 'horizontalRule',
    icon: HorizontalRuleRounded,
    use: (editor) =>
      editor.commands.insertContent([{ type: 'horizontalRule' }, { type: 'paragraph' }]),
  },
  {
    name: 'clear',
    icon: FormatClearRounded,
    use: (editor) => editor.chain().unsetAllMarks().clearNodes().run(),
  },
  { name: 'undo', icon: UndoRounded, use: history('historyUndo') },
  { name: 'redo', icon: RedoRounded, use: history('historyRedo') },
];
