/** A letter or a word that can be pressed. */
export const tile = {
  border: '1.5px solid',
  borderBottomWidth: 3,
  borderColor: 'divider',
  borderRadius: 1.25,
  bgcolor: 'background.paper',
  fontFamily: 'inherit',
  touchAction: 'manipulation',
};
