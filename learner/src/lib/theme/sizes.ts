export const TOP_BAR_HEIGHT = 64;
export const TAB_BAR_HEIGHT = 62;
