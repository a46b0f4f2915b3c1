import type { SvgIconComponent } from '@mui/icons-material';
import ImageOutlined from '@mui/icons-material/ImageOutlined';
import LinkRounded from '@mui/icons-material/LinkRounded';
import { Box, IconButton } from '@mui/material';
import { useTiptapEditor } from 'ra-input-rich-text';
import { type ReactNode, useEffect, useReducer, useState } from 'react';
import { SelectField } from '../../components/select-field';
import { useWording } from '../../providers/wording';
import { type Editor, HEADING_LEVELS } from './editor-options';
import { LinkDialog } from './link-dialog';
import { PictureDialog } from './picture-dialog';
import { TOOLS } from './tools';

interface ToolButtonProps {
  label: string;
  icon: SvgIconComponent;
  pressed?: boolean;
  onClick: () => void;
}

function ToolButton({ label, icon: Icon, pressed, onClick }: ToolButtonProps): ReactNode {
  return (
    <IconButton
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      // The text keeps the focus, and a phone its keyboard.
      onMouseDown={(event) => event.preventDefault()}
      onClick={onClick}
      sx={{ '&[aria-pressed=true]': { color: 'primary.main', bgcolor: 'primary.light' } }}
    >
      <Icon fontSize="small" />
    </IconButton>
  );
}

function StyleSelect({ editor }: { editor: Editor }): ReactNode {
  const { t } = useWording();
  return (
    <SelectField
      name={t('article.style')}
      value={String(HEADING_LEVELS.find((level) => editor.isActive('heading', { level })) ?? '')}
      options={[
        ['', t('article.styles.paragraph')],
        ...HEADING_LEVELS.map((level) => [String(level), t(`article.styles.h${level}`)] as const),
      ]}
      onChange={(level) => {
        editor.commands.setNode(level ? 'heading' : 'paragraph', { level: Number(level) });
        editor.view.focus();
      }}
      sx={{ width: 'auto', flex: 'none', mr: 0.5 }}
    />
  );
}

function Tools({ editor }: { editor: Editor }): ReactNode {
  const { t } = useWording();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const [dialog, setDialog] = useState<{ kind: 'link' | 'picture'; file?: File }>();

  useEffect(() => {
    function receive({ event }: { event: ClipboardEvent | DragEvent }): void {
      const data = 'clipboardData' in event ? event.clipboardData : event.dataTransfer;
      const file = data?.files.item(0);
      // Word puts a picture of the copied text beside the text itself.
      if (!file || (event.type === 'paste' && data?.getData('text/plain'))) return;
      event.preventDefault();
      setDialog({ kind: 'picture', file });
    }
    editor.on('transaction', redraw).on('paste', receive).on('drop', receive);
    return () => void editor.off('transaction', redraw).off('paste', receive).off('drop', receive);
  }, [editor]);

  function close(): void {
    setDialog(undefined);
    editor.commands.focus();
  }

  return (
    <>
      <Box
        component="fieldset"
        aria-label={t('article.formatting')}
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          alignItems: 'center',
          minWidth: 0,
          m: 0,
          px: 0,
          py: 0.75,
          border: 0,
        }}
      >
        <StyleSelect editor={editor} />
        <ToolButton
          label={t('article.picture.title')}
          icon={ImageOutlined}
          onClick={() => setDialog({ kind: 'picture' })}
        />
        <ToolButton
          label={t('article.link.title')}
          icon={LinkRounded}
          onClick={() => setDialog({ kind: 'link' })}
        />
        {TOOLS.map(({ name, icon, toggles, use }) => (
          <ToolButton
            key={name}
            label={t(`article.tools.${name}`)}
            icon={icon}
            pressed={toggles && editor.isActive(name)}
            onClick={() => {
              editor.view.focus();
              use(editor);
            }}
          />
        ))}
      </Box>
      {dialog?.kind === 'link' && <LinkDialog editor={editor} onClose={close} />}
      {dialog?.kind === 'picture' && (
        <PictureDialog editor={editor} file={dialog.file} onClose={close} />
      )}
    </>
  );
}

export function Toolbar({ invalid }: { invalid: boolean }): ReactNode {
  const editor = useTiptapEditor();
  useEffect(() => {
    editor?.view.dom.setAttribute('aria-invalid', String(invalid));
  }, [editor, invalid]);
  return editor && <Tools editor={editor} />;
}
