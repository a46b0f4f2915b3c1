/** A card that one link inside it covers, so that the link's name stays short. */
export const linkCard = {
  position: 'relative',
  borderBottomWidth: 4,
  transition: 'border-color 120ms',
  '@media (hover: hover)': { '&:hover': { borderColor: 'primary.ink' } },
};

export const stretchedLink = {
  color: 'inherit',
  fontWeight: 'inherit',
  textDecoration: 'none',
  '&::after': { content: '""', position: 'absolute', inset: 0, borderRadius: '20px' },
  '&:focus-visible': {
    outline: 0,
    '&::after': { outline: '3px solid', outlineColor: 'primary.ink', outlineOffset: 3 },
  },
};
